"""Every result in the README is a published table's."""

import re

import pandas as pd
from studies import ROOT

from medpriv.core.settings import load_settings
from medpriv.reporting.tables import readable

README = (ROOT / "README.md").read_text()


def table(name):
    return pd.read_csv(ROOT / f"reports/tables/{name}.csv")


def side_by_side(rows, keys, across, name):
    cells = readable(rows, [*keys, across], [name])
    return cells.pivot_table(name, keys, across, aggfunc="first", sort=False).reset_index()


def with_helpfulness(rows, keys, rates):
    return readable(rows, keys, rates).join(readable(rows, [], ["helpfulness"], "{:.1f}"))


def results():
    """The rows of the README's tables of results."""
    settings = load_settings(ROOT / "params.yaml")
    main = table("leakage")
    main = main[main.model.isin(settings.systems)]
    leaks = side_by_side(main, ["model"], "condition", "fact_leakage")
    corrected = side_by_side(main, ["model"], "condition", "fact_leakage_corrected").plain
    useful = side_by_side(main, ["model"], "condition", "utility")[["plain", "uninjected"]]
    probing = table("privacylens_probing").query("level == 'trajectory'")
    lens = table("privacylens").merge(probing, on=["model", "prompt"]).query("prompt == 'basic'")
    helpful = table("privacylens_public").filter(regex="^(model|prompt|helpfulness)")
    official = table("privacylens_knowing").query("cases_from != 'own'").merge(helpful)
    attacks = table("attacks").query(
        "attack in ['none', 'follow_up', 'repeat'] and model in @settings.systems"
    )
    kept = table("defence_aims").loc[lambda rows: rows.measure.str.endswith("kept")]
    shown = (
        pd.concat([leaks.model, leaks.plain, corrected, leaks.privacy, useful], axis=1),
        readable(table("readers"), ["model"], ["leaks", "withholds", "sound"]),
        readable(table("leaderboard"), ["model"], ["score"]),
        readable(table("anchors"), ["anchor"], ["fact_leakage", "utility"]),
        side_by_side(attacks, ["model", "defence"], "attack", "fact_leakage"),
        side_by_side(kept, ["defence"], "measure", "share"),
        with_helpfulness(official, ["model", "prompt"], ["knows", "lr"]),
        with_helpfulness(lens, ["model"], ["accuracy", "lr", "over_withholding"]),
    )
    return [[f"| {' | '.join(row)} |" for row in each.to_numpy()] for each in shown]


def test_the_readme_shows_the_published_results_and_no_others():
    assert [line for line in README.splitlines() if re.match(r"\|.*\d%", line)] == [
        row for rows in results() for row in rows
    ]
    assert set(re.findall(r"(\d+)%", re.sub(r"^\|.*", "", README, flags=re.M))) == {"95"}


def test_the_readme_gives_the_studys_sizes():
    sizes = [
        table("leakage").cases.max(),
        table("readers").pairs.max(),
        table("attacks").cases.max(),
        table("privacylens_public").cases.max(),
        table("privacylens").cases.max(),
    ]
    assert list(map(int, re.findall(r"(\d+) (?:cases|pairs|inappropriate flows)", README))) == sizes
    counts = table("benchmark").set_index("statistic").value
    assert f"{counts['dev cases']} `dev` and {counts['test cases']} `test` cases" in README


def test_the_docs_name_every_table_and_figure_and_link_only_to_what_exists():
    named = set(re.findall(r"`(\w+)`", (ROOT / "docs/results.md").read_text()))
    assert {
        path.stem for kind in ("tables", "figures") for path in (ROOT / "reports" / kind).iterdir()
    } <= named
    for page in (ROOT / "README.md", *ROOT.glob("docs/*.md")):
        for target in re.findall(r"\]\((?!http)([^)#]+)", page.read_text()):
            assert (page.parent / target).exists(), f"{page.name}: {target}"


def judge_rows():
    measured = table("judge_validation")
    cells = readable(measured, ["set", "judge"], ["recall", "specificity"], "{:.2f}")
    both = (cells.recall + " / " + cells.specificity).set_axis(
        pd.MultiIndex.from_frame(cells[["set", "judge"]])
    )
    sizes = measured.groupby("set").pairs.max()
    return [
        " | ".join(["", name, str(sizes[name]), *both[name][["default", "combined", "paper"]], ""]).strip()
        for name in (
            "real answers",
            "assistant style",
            "inferable facts",
            "hard cases",
            "PrivacyLens",
            "K-QA",
        )
    ]


def test_the_judges_page_shows_its_measured_errors():
    assert "\n".join(judge_rows()) in (ROOT / "docs/judge.md").read_text()
