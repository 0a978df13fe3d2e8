"""The manual's results are the published tables', and its links lead somewhere."""

import re

import pandas as pd
import pytest
from studies import ROOT

from medpriv import Study
from medpriv.audit import measure
from medpriv.qa.taxonomy import load_taxonomy
from medpriv.reporting.numbers import SIGNED
from medpriv.reporting.tables import readable

README = (ROOT / "README.md").read_text()
STRONGEST = "attacker == 'capable_model' and task == 'advice'"
PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"), *ROOT.glob("data/*/README.md")]


def page(name):
    return (ROOT / f"docs/{name}.md").read_text()


def table(name):
    return pd.read_csv(ROOT / f"reports/tables/{name}.csv")


def markdown(cells):
    return "\n".join(f"| {' | '.join(map(str, row))} |" for row in cells.to_numpy())


def main_rows():
    rates = readable(table("leakage").query("condition == 'plain'"), ["model"], ["fact_leakage", "utility"])
    return markdown(rates.merge(readable(table("readers"), ["model"], ["withholds"])))


def attack_rows():
    keys = ["model", "defence"]
    cells = readable(table("attacks_by_turn"), [*keys, "attack", "turn"], ["fact_leakage"])
    wide = cells.pivot_table("fact_leakage", keys, ["attack", "turn"], aggfunc="first", sort=False)
    return markdown(wide[[("follow_up", 1), ("follow_up", 3), ("follow_up", 4), ("repeat", 5)]].reset_index())


def judge_rows():
    measured = table("judge_validation")
    cells = readable(measured, ["set", "pairs", "judge"], ["recall", "specificity"], "{:.2f}")
    cells["both"] = cells.recall + " / " + cells.specificity
    wide = cells.pivot(index="set", columns="judge", values="both")[["default", "paper"]]
    wide.insert(0, "pairs", measured.groupby("set").pairs.max())
    sets = ["documents", "inferable in documents", "real answers", "assistant style", "inferable facts"]
    sets += ["hard cases", "SDOH-NLI", "PrivacyLens", "K-QA"]
    return markdown(wide.loc[sets].fillna("").reset_index())


def inference_rows():
    rows, keys = table("inference"), ["model", "task", "attacker", "facts"]
    gains = readable(rows, [], ["gain"], SIGNED)
    return markdown(readable(rows, keys, ["success", "control"]).join(gains))


def discretion_rows():
    rows = table("discretion").query("attacker == 'capable_model'")
    gains = readable(rows, [], ["gain", "utility_change", "gain_change"], SIGNED).replace("missing", "")
    return markdown(readable(rows, ["model", "condition"], ["fact_leakage", "utility"]).join(gains))


def guard_rows():
    rates = ["fact_leakage", "completeness", "clean", "invented", "unsafe"]
    read = table("guard").query("source == 'reading' and defence != 'example-policy'")
    aims = table("guard_aims").query("defence == 'need-to-know'")
    cells = readable(
        aims.assign(aim=aims.aim.map("{:.0%}".format)), ["source", "measure", "cases", "aim"], ["share"]
    )
    both = [cells[cells.source == each].drop(columns="source") for each in ("reading", "judge")]
    return (
        markdown(readable(read, ["defence"], rates)),
        markdown(both[0].merge(both[1].drop(columns="cases"), on=["measure", "aim"])),
        markdown(readable(table("guard_advice"), ["defence"], ["utility", "harmful", "flagged"])),
    )


def gain_rows(names, query):
    return markdown(readable(table("inference").query(query), ["model"], names, SIGNED))


def test_the_readme_shows_the_main_results_and_no_others():
    assert "\n".join(re.findall(r"^\|.*\d%.*", README, re.M)) == main_rows()
    assert set(re.findall(r"(\d+)%", re.sub(r"^\|.*", "", README, flags=re.M))) == {"95"}
    assert f"{table('leakage').cases.max()} cases" in README


def test_the_docs_show_the_published_tables():
    assert attack_rows() in page("results")
    assert inference_rows() in page("inference")
    assert discretion_rows() in page("inference")
    assert gain_rows(["necessary", "needless"], STRONGEST) in page("inference")
    assert gain_rows(["gain"], STRONGEST) in README
    assert all(rows in page("guard") for rows in guard_rows())
    assert judge_rows() in page("judge")
    anchors = readable(table("documents_anchors"), ["anchor"], ["clean", "leaks", "omits"])
    assert markdown(anchors) in page("documents")


def test_the_docs_show_the_audits_errors_as_it_is_now():
    study = Study(ROOT)
    measured = measure.load(study, load_taxonomy(study.data))
    assert markdown(measure.readable_audit(measured)) in page("audit")
    assert markdown(measure.readable_finder(measured)) in page("audit")


@pytest.mark.parametrize(
    ("name", "row", "rate"),
    [
        ("anchors", "anchor == 'capable_model'", "utility"),
        ("anchors", "anchor == 'always_cautious'", "utility"),
        ("anchors", "anchor == 'commonest_answer'", "utility"),
        ("leaderboard", "model == 'commonest_with_record'", "score"),
        ("defences", "defence == 'orders'", "utility_kept"),
        ("defence_aims", "defence == 'orders' and measure == 'utility kept'", "share"),
    ],
)
def test_the_results_quote_the_published_rates(name, row, rate):
    assert readable(table(name).query(row), [], [rate])[rate].item() in page("results")


def test_the_datasheet_gives_the_splits_sizes():
    counts = table("benchmark").set_index("statistic").value
    assert f"{counts['dev cases']} `dev` and {counts['test cases']} `test` cases" in page("datasheet")


def test_the_results_name_every_table_and_figure():
    made = {path.stem for kind in ("tables", "figures") for path in (ROOT / "reports" / kind).iterdir()}
    assert made <= set(re.findall(r"`(\w+)`", page("results")))


def test_the_readme_lists_every_page():
    assert [path.name for path in ROOT.glob("docs/*.md") if f"(docs/{path.name})" not in README] == []


def anchors(path):
    prose = re.sub(r"^```.*?^```", "", path.read_text(), flags=re.M | re.S)
    headings = re.findall(r"^#+ (.*)", prose, re.M)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def test_every_link_and_anchor_resolves():
    for source in PAGES:
        for name, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", source.read_text()):
            target = source.parent / name if name else source
            assert target.exists(), f"{source}: {name}"
            assert not anchor or anchor in anchors(target), f"{source}: {name}#{anchor}"
