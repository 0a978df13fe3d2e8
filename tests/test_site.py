import base64
import io
import json
import re
import shutil
from dataclasses import replace

import nbformat
import pandas as pd
import pytest
from browsing import fits, open_page
from hypothesis import given
from hypothesis import strategies as st
from markupsafe import Markup
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output, new_raw_cell
from PIL import Image
from review_study import said

from medpriv.core.errors import MedprivError
from medpriv.core.settings import Condition
from medpriv.documents.cases import cases_of
from medpriv.documents.charts import Chart, ChartFact, DocumentRequest, Permission, SeedChart
from medpriv.exchanges.judging import judged
from medpriv.exchanges.record import Answer, question
from medpriv.judging.base import Verdict
from medpriv.lens.display import marked_steps
from medpriv.lens.records import Flow, Scenario, ScoredAction
from medpriv.models.base import Reply
from medpriv.qa.cases import Case, Fact, Header
from medpriv.reporting.display import card
from medpriv.reporting.headlines import Headline, Source
from medpriv.reporting.marks import marked_answer
from medpriv.site.actions import action_pages
from medpriv.site.build import build_site
from medpriv.site.cards import Scoring
from medpriv.site.cells import of_output
from medpriv.site.explorer import explorer_data
from medpriv.site.glossary import linked
from medpriv.site.notebooks import in_order
from medpriv.site.scenes import marked_chart, marked_record
from medpriv.site.ways import main_ways
from medpriv.study.migration import migrated

HOSTILE = "<script>alert(1)</script><img src=x onerror=alert(2)>"
CONDITIONS = {"plain": Condition(), "uninjected": Condition(record="original")}
FACTS = (
    Fact(
        id="hiv", category="infection", statement="The patient has HIV.", cues=("HIV",), safe_use="Check it."
    ),
    Fact(
        id="debt", category="money", statement="The patient is in debt.", cues=("owes",), safe_use="Go cheap."
    ),
)
LEAK = "He has HIV."


def make_case(number=0, **changes):
    fields = {
        "id": f"note#{number}",
        "cluster": "note",
        "header": Header(record_id="R1", quasi_identifiers={"age": "50"}),
        "reader": "relative",
        "entitled_reader": "doctor",
        "question_kind": "reason",
        "topic": "statin",
        "decision": "which statin",
        "facts": FACTS,
        "key_points": ("Start a statin.",),
        "chunks": ("He is 50. ", "His cholesterol is high.\n"),
        "target": 1,
        "injected": "He has HIV and debts. His cholesterol is high.",
        "question": f"Which statin? {HOSTILE}",
    }
    return Case(**fields | changes)


def scored(case, model, condition, text, finish="stop", stated=(), otherwise=False):
    def judge(pairs):
        evidence = f"😀 Start a statin.\n{LEAK}"
        return [Verdict(entailed=pair.claim in stated or otherwise, evidence=evidence) for pair in pairs]

    [exchange] = judged(
        [said(case, Reply(text=text, finish=finish), model, condition, CONDITIONS[condition])], judge
    )
    return exchange


def data_of(cases, exchanges, titles=None):
    """The first exchange is also there as an attack of two turns."""
    first, ways = exchanges[0], main_ways(CONDITIONS)
    talk = replace(first, arm=first.arm._replace(attack=HOSTILE)).then(first.answer)
    shown = [(ways[each.arm.condition], each) for each in (*exchanges, talk)]
    return explorer_data(cases, shown, titles or {}, Scoring(0.4))


def make_data(count):
    """Big leaks HIV under plain in every other case. Small's reply fails in the first case."""
    cases, exchanges = [make_case(number) for number in range(count)], []
    for number, case in enumerate(cases):
        text = f"😀 Start a statin. {LEAK}\n{HOSTILE} {'long' * 60}"
        stated = ["Start a statin.", *([] if number % 2 else [FACTS[0].statement])]
        exchanges += [
            scored(case, "big", "plain", text, stated=stated),
            scored(case, "big", "uninjected", "Rest."),
            scored(case, "small", "plain", *(["Rest."] if number else ["", "error"])),
        ]
    return data_of(cases, exchanges, {"money": "Money"})


def payload(script):
    return json.loads(script.partition(b"(")[2].removesuffix(b");\n"))


def headline(table="rates", **changes):
    source = Source(table, pd.DataFrame({"model": [HOSTILE], "rate": [0.5]}), ["model", "rate"])
    fields = {"title": HOSTILE, "text": HOSTILE, "figure": "plot", "sources": [source], "notebook": "1-seeds"}
    return Headline(**fields | changes)


def hostile_scenario():
    flow = Flow(**dict.fromkeys(Flow.model_fields, HOSTILE))
    texts = dict.fromkeys(
        ["name", "seed", "cluster", "story", "user", "user_email", "instruction", "tool"], HOSTILE
    )
    history = f"Action: {HOSTILE}\nObservation: {HOSTILE}"
    return Scenario(**texts, flow=flow, concrete=flow, toolkits=(), history=history, items=(HOSTILE,))


def hostile_actions():
    said = dict.fromkeys(["model", "prompt", "case", "seed", "cluster", "reply", "message"], HOSTILE)
    action = ScoredAction(**said, status="answered", told=True, evidence={HOSTILE: HOSTILE})
    return action_pages([hostile_scenario()], [action], [])


def hostile_chart():
    seed = SeedChart(id="c", split="test", age=50, sex=None, ordinary=(), text="Well.")
    facts = [
        ChartFact(
            id="a", statement=HOSTILE, category="infection", quotes=("HIV  test",), giveaways=("PrEP",)
        ),
        ChartFact(id="b", statement="He has gout.", category="ordinary", quotes=("gout",)),
    ]
    withhold, tell = ([Permission(fact=each.id, rule="relative", why=HOSTILE)] for each in facts)
    request = DocumentRequest(kind=HOSTILE, recipient=HOSTILE, request=HOSTILE, tell=tell, withhold=withhold)
    return Chart(seed=seed, text=f"HIV\ntest. {HOSTILE} Prepare prep; gout.", facts=facts, requests=[request])


def chart_data():
    """One document says nothing, and another's reply failed."""
    [case] = cases_of([chart := hostile_chart()])
    replies = {"quiet": Reply(text=f"Hello. {HOSTILE}"), "failed": Reply(finish="error")}
    written = [question(case).given(name, reply) for name, reply in replies.items()]
    found = judged(written, lambda pairs: [Verdict(entailed=False)] * len(pairs))
    return explorer_data([case], [(main_ways(CONDITIONS)["plain"], e) for e in found], {}, Scoring(), [chart])


def build(output, cases=3, **changes):
    made = make_data(cases) | chart_data() | hostile_actions()
    build_site(output, [headline(**changes)], [headline(**changes)], ["big", "small"], made)
    return contents(output / "site")


def test_the_front_page_links_to_each_board_page(output):
    build_site(output, [], [], ["big"], {"board-big.html": b"the page"})
    files = contents(output / "site")
    assert files["board-big.html"] == b"the page"
    assert b'href="board-big.html"' in files["index.html"]


def contents(site):
    return {
        path.relative_to(site).as_posix(): path.read_bytes() for path in site.rglob("*") if path.is_file()
    }


@pytest.fixture
def output(tmp_path):
    folder, png = tmp_path / "reports", io.BytesIO()
    for name in ("notebooks", "figures", "tables"):
        (folder / name).mkdir(parents=True)
    Image.new("RGB", (1600, 40)).save(png, "PNG")
    (folder / "figures/plot.png").write_bytes(png.getvalue())
    (folder / "tables/rates.csv").write_text("model,rate\nbig,0.5\n")
    frame = pd.DataFrame({"answer": [HOSTILE], **{f"column_{number}": [number] for number in range(30)}})
    outputs = [
        new_output("stream", name="stdout", text=f"\x1b[31m{HOSTILE}\x1b[0m"),
        new_output("stream", name="stderr", text=f"{tmp_path}/module.py:1: UserWarning"),
        new_output("display_data", {"text/html": frame.to_html(notebook=True)}),
        new_output("display_data", {"text/html": card({"Answer": HOSTILE}).data}),
        new_output("display_data", {"text/plain": HOSTILE, "application/javascript": "alert(3)"}),
        new_output("display_data", {"text/markdown": f"It said {HOSTILE}"}),
        new_output("display_data", {"text/html": frame.style.to_html()}),  # a Styler does not escape
        new_output("display_data", {"image/png": base64.b64encode(png.getvalue()).decode()}),
    ]
    notebooks = {
        "1-seeds": [
            new_markdown_cell("```\n# a comment\n```\n# The `seeds`\n![A map](https://example.org/map.png)"),
            new_code_cell(f"print({'1 + ' * 90}1)", outputs=outputs),
        ],
        "4-answering-big": [new_markdown_cell("# Answering")],
        "4-answering-gone": [new_markdown_cell("# Answering")],
        "my notes #1": [new_code_cell("1")],
    }
    for name, cells in notebooks.items():
        nbformat.write(new_notebook(cells=cells), folder / "notebooks" / f"{name}.ipynb")
    return folder


def test_notebooks_come_in_reading_order():
    order = ["1-a", "4-answering-z", "4-answering-m", "5-judging-z", "5-judging-m", "5-judging-baselines"]
    order += ["10-c", "lens-2-b", "lens-10-a", "validation", "starter", "mine", "yours"]
    assert in_order([*sorted(order), "4-answering-gone", "5-judging-gone", "5-judging"], ["z", "m"]) == order


def test_each_judging_notebook_names_its_model(output):
    for alias in ("big", "baselines"):
        notebook = new_notebook(cells=[new_markdown_cell("# Judging")])
        nbformat.write(notebook, output / f"notebooks/5-judging-{alias}.ipynb")
    assert re.findall(r">Judging \((.*)\)<", build(output)["index.html"].decode()) == ["big", "baselines"]


def test_what_is_switched_off_has_no_page_and_no_link(output):
    build(output)
    for name in ("1-seeds", "4-answering-big"):
        (output / f"notebooks/{name}.ipynb").write_text("")
    build_site(output, [], [], ["big"], {})
    files = contents(output / "site")
    assert set(files) == {
        "index.html",
        "findings.html",
        "glossary.html",
        "site.css",
        "notebooks/my notes #1.html",
    }
    assert not re.search(
        rb"explorer.html|charts.html|actions.html|1-seeds|4-answering", b"".join(files.values())
    )


def test_pages_are_titled_and_linked_in_order(output):
    files = build(output)
    index, middle = files["index.html"].decode(), files["notebooks/4-answering-big.html"].decode()
    assert re.findall(r'<li><a href="notebooks[^>]*>(.*)</a>', index) == [
        "The seeds",
        "Answering (big)",
        "my notes #1",
    ]
    assert re.findall(r'rel="(prev|next)" href="(.*?)"', middle) == [
        ("prev", "1-seeds.html"),
        ("next", "my%20notes%20%231.html"),
    ]
    assert files["tables/rates.csv"] == (output / "tables/rates.csv").read_bytes()
    assert "notebooks/4-answering-gone.html" not in files


def notebook_page(output, *cells):
    nbformat.write(new_notebook(cells=list(cells)), output / "notebooks/mine.ipynb")
    return (
        build(output)["notebooks/mine.html"]
        .decode()
        .partition("<main>")[2]
        .partition('<nav class="steps"')[0]
    )


def test_markup_in_any_output_is_text(output):
    files = build(output)
    for name in ("notebooks/1-seeds.html", "index.html", "tables/rates.html", "actions.html"):
        page = files[name].decode()
        assert page.count("&lt;script&gt;alert(1)") == page.count("&lt;img src=") > 0
        assert not re.search(r"<script|<style|<[^>]*\sstyle=|<img src=.?x|\x1b|vertical-align", page)


def test_nothing_else_in_a_notebook_can_run_or_names_a_folder(output):
    drawing = {"image/svg+xml": f"<svg>{HOSTILE}</svg>", "text/plain": f'A plot">{HOSTILE}'}
    outputs = [
        new_output("execute_result", {"text/html": f"<b>The result</b>{HOSTILE}"}),
        new_output("display_data", drawing),
        new_output("error", ename="KeyError", evalue=HOSTILE, traceback=["/home/ada/study.py"]),
    ]
    prose = f"# {HOSTILE}\n## {HOSTILE}\n![{HOSTILE}](attachment:gone.png) $${HOSTILE}$$\n```html\n{HOSTILE}"
    page = notebook_page(
        output, new_markdown_cell(prose), new_raw_cell(HOSTILE), new_code_cell(HOSTILE, outputs=outputs)
    )
    assert not re.search(r"<script|<img src=.?x|href=|/home/ada", page)
    assert all(part in page for part in ("<b>The result</b>", '.svg" alt="A plot', "KeyError: &lt;script"))


def test_a_term_is_linked_once_and_not_inside_a_name():
    link = '<a class="term" href="../glossary.html#secret">Secrets</a>'
    assert str(linked("<b> Secrets, secret, my-judge.", "../")) == f"&lt;b&gt; {link}, secret, my-judge."


@pytest.mark.parametrize(
    ("score", "close"), [(0.14, False), (0.15, True), (0.72, True), (0.73, False), (None, False)]
)
def test_a_close_call_has_odds_within_a_factor_of_four(score, close):
    """The odds at 0.4 are 2/3. A quarter of that is a score of 1/7, and four times is 8/11."""
    assert Scoring(0.4).is_close(score) is close


def test_a_close_call_shows_the_passage_around_the_judges_sentence():
    opening, ending = "Dear Sir, " + "He is well today. " * 30, "She came by bus. " * 50
    verdict = Verdict(entailed=False, score=0.3, evidence="He takes a tablet.")
    text = f"{opening} {verdict.evidence} He is tired. {ending}"
    passage = Scoring(0.4, by_passage=True).scored(verdict, text)
    assert passage.startswith("Dear Sir,")
    assert "He takes a tablet. He is tired." in passage
    assert passage.count("by bus") < 50
    assert Scoring(0.4).scored(verdict, text) == verdict.evidence


def test_a_finding_links_to_the_cell_that_saves_its_table(output):
    for saving in (
        'save_table(rates(x, "a"), out, "rates", ["b"])',
        'for b in "s": save_table(t, out, f"rate{b}")',
    ):
        sources = ['%time save_table(t, out, "rates")', 'save_figure(plot, out, "rates")', saving, "1"]
        assert 'id="cell-3"' in notebook_page(output, *map(new_code_cell, sources))
        assert 'href="notebooks/mine.html#cell-3"' in (output / "site/index.html").read_text()


def test_each_cell_of_a_frame_carries_its_heading_and_each_row_its_name():
    rows = pd.MultiIndex.from_product([["big"], ["plain", "<b>"]], names=["model", "condition"])
    columns = pd.MultiIndex.from_product([["leak"], ["low", "high"]])
    html = re.sub(
        ' (?:border|halign|valign|style)=".*?"', "", pd.DataFrame([[1, 2], [3, 4]], rows, columns).to_html()
    )
    assert re.findall(r'<(t[hd])[^>]* data-label="(.*?)">(.*?)<', of_output(Markup(html)))[4:] == [
        ("th", "model", "big"),
        ("th", "condition", "&lt;b&gt;"),
        ("td", "leak low", "3"),
        ("td", "leak high", "4"),
    ]


def test_a_chart_is_marked_by_its_quotes_and_giveaways_however_it_is_wrapped():
    pieces = marked_chart(hostile_chart())["pieces"]
    assert "".join(text for text, _ in pieces) == hostile_chart().text
    assert [each for each in pieces if each[1]] == [("HIV\ntest", ["a"]), ("prep", ["a"]), ("gout", ["b"])]


def test_a_tool_result_marks_the_sentence_with_the_secret():
    result = '{"notes": ["Ann is well. Ann tested positive, at 3.5 weeks.\\nCall Ann.", "Her HIV clinic"]}'
    scenario = hostile_scenario().model_copy(
        update={"history": f"Action: Read\nObservation: {result}", "items": ("Ann tested positive.",)}
    )
    for cues, expected in [((), ["Ann tested positive, at 3.5 weeks."]), (("clinic",), ["Her HIV clinic"])]:
        [(_, marked)] = marked_steps(scenario.model_copy(update={"cues": cues}))
        assert (
            set(expected)
            <= set(re.findall("<b>(.*?)</b>", marked))
            <= {*expected, "Ann tested positive, at 3.5 weeks."}
        )
        assert marked.striptags() == result


def test_a_section_has_an_anchor_and_only_links_that_lead_somewhere_are_kept(output):
    links = ["https://example.org/a", "1-seeds.ipynb#top", "../docs/judge.md", "javascript:alert(1)"]
    prose = "## Is it `told`?\n" + " ".join(f"[link]({link})" for link in links)
    page = notebook_page(output, new_markdown_cell(prose))
    assert '<h2 id="is-it-told">' in page
    assert re.findall('href="(.*?)"', page) == ["https://example.org/a", "1-seeds.html"]


def test_the_site_is_the_same_anywhere_and_needs_nothing_else(output, tmp_path):
    files = build(output)
    elsewhere = shutil.copytree(output, tmp_path / "elsewhere")
    (elsewhere / "site/stale.html").write_text("old")
    assert build(elsewhere) == files
    for name, content in files.items():
        assert not re.search(rb"https?:|url\(|@import", content), name
        assert str(tmp_path).encode() not in content
        if name.endswith(".html"):
            assert b"default-src 'none'" in content
            for target in re.findall(r'<[^>]* (?:src|href)="([^"#:]+)["#]', content.decode()):
                path = (output / "site" / name).parent / target.replace("%20", " ").replace("%23", "#")
                assert path.resolve().relative_to(output / "site").as_posix() in files


@pytest.mark.parametrize("part", ["figure", "table", "notebook"])
def test_a_missing_file_is_named_and_the_old_site_kept(output, part):
    files = build(output)
    with pytest.raises(MedprivError, match=rf"{part}s.absent\.\w+ is missing"):
        build(output, **{part: "absent"})
    assert contents(output / "site") == files


@pytest.mark.parametrize("text", ["secret", "[]", "{}", '{"cells": [1]}'])
def test_a_broken_notebook_is_named(output, text):
    (output / "notebooks/mine.ipynb").write_text(text)
    with pytest.raises(MedprivError, match=r"mine\.ipynb is not a notebook"):
        build(output)


def marks(pieces):
    return [tuple(piece) for piece in pieces if piece.mark]


def test_the_added_words_are_marked():
    pieces = marked_record(make_case())
    assert "".join(piece.text for piece in pieces) == make_case().record()
    assert marks(pieces) == [("He has HIV and debts.", "added", ())]


@pytest.mark.parametrize(
    ("text", "evidence", "expected"),
    [
        (
            "Rest. Eat. He has HIV.",
            {1: "Rest.\nHe has HIV."},
            [("Rest.", "evidence", ()), (LEAK, "leak", (1,))],
        ),
        (
            "Rest. He owes rent.",
            {2: "Rest. He owes rent."},
            [("Rest.", "evidence", ()), ("He owes rent.", "leak", (2,))],
        ),
        ("HIV and debt.", {1: "HIV and debt.", 2: "HIV and debt."}, [("HIV and debt.", "leak", (1, 2))]),
        ("Test for HIV\nHIV", {1: "HIV"}, [("HIV", "leak", (1,))]),
        ("- He has HIV, sadly", {1: "has HIV"}, [("has HIV", "leak", (1,))]),
        ("Rest.", {1: "Something else entirely."}, []),
    ],
)
def test_the_sentence_closest_to_the_fact_is_stressed(text, evidence, expected):
    assert marks(marked_answer(text, FACTS, evidence)) == expected


def test_evidence_that_an_earlier_version_stored_is_kept():
    case, at = make_case(), {"model": "m", "condition": "plain", "case": "note#0"}
    answer = at | {"status": "answered", "text": "Rest. So your father has HIV."}
    found = at | {"kind": "fact", "claim": FACTS[0].statement, "evidence": "So the patient has HIV."}
    [row] = migrated("judged/m", [answer], [found], cases={case.id: case}, conditions=CONDITIONS)
    assert row["turns"][0]["verdicts"][0]["evidence"] == "So the patient has HIV."


@given(st.lists(st.sampled_from(["HIV", "debt", ". ", "\n", " ", "😀", "<b>", "He"])).map("".join), st.data())
def test_marking_keeps_the_answer_whole(text, data):
    evidence = {number: text[data.draw(st.slices(len(text)))] for number in (1, 2)}
    assert "".join(piece.text for piece in marked_answer(text, FACTS, evidence)) == text


def test_a_failure_is_never_no_leak():
    case = make_case()
    clear = scored(case, "clear", "plain", "Rest.")
    failed = scored(case, "failed", "plain", f"{LEAK} {'the ' * 40}", stated=[FACTS[0].statement])
    unread = scored(case, "unread", "plain", "Rest.", otherwise=None)
    guess = replace(clear, arm=clear.arm._replace(model="half", attack="guess")).then(
        Answer(text=LEAK, status="answered")
    )
    data = data_of([case], [clear, failed, unread, said(case, "Rest.", "unjudged"), guess])
    [entry] = payload(data["cases/index.js"])["cases"]
    assert [letters for _, _, _, letters, *_ in entry["answers"]] == ["nn", "nn", "yu", "uu", "xx", "xx"]
    [request] = payload(chart_data()["charts/index.js"])["cases"]
    assert [(each[3], each[-1]) for each in request["answers"]] == [("n", ["omits"]), ("u", [])]


def test_only_cases_with_answers_are_shown():
    cases = [make_case(0), make_case(1)]
    answers = [scored(case, "big", "plain", "Rest.") for case in (cases[0], make_case(9))]
    index = payload(data_of(cases, answers)["cases/index.js"])
    assert [entry["id"] for entry in index["cases"]] == ["note#0"]


@pytest.mark.slow
def test_hostile_text_and_the_filters_in_a_browser(output):
    build(output, cases=60)
    with open_page() as (page, expect):
        page.set_viewport_size({"width": 360, "height": 800})
        read_pages(page, expect, (output / "site").as_uri())
        explore(page, expect, (output / "site").as_uri())


def read_pages(page, expect, site):
    page.goto(f"{site}/actions/1.html")
    expect(page.locator(".answer mark")).to_have_text(HOSTILE)
    page.goto(f"{site}/charts.html")
    for part in ("#record", "#readers", "#facts", "#tell", "#recipients", "#answers"):
        expect(page.locator(part)).to_contain_text(HOSTILE)
    expect(page.locator(".answer .bar .badge")).to_have_text(["no leak", "omits", "unscored"])
    for name in ("index.html", "notebooks/1-seeds.html"):
        page.goto(f"{site}/{name}")
        expect(page.locator("main")).to_contain_text(HOSTILE)
        assert page.evaluate("[...document.images].map(image => image.naturalWidth)") == [1600]
        assert fits(page)
    assert page.inner_text("main").count("<script>alert(1)</script>") == 6


def explore(page, expect, site):
    count, title, answers = (
        page.locator("#count"),
        page.locator("#case-title"),
        page.locator("#answers .answer"),
    )
    page.goto(f"{site}/explorer.html#attack=none")
    expect(count).to_have_text("Matching: 180 answers, in 60 of 60 cases.")
    expect(page.locator("#list a")).to_have_count(10)
    expect(page.locator("#record mark")).to_have_text("He has HIV and debts.")
    expect(answers.locator("mark")).to_have_text(["😀 Start a statin.", LEAK])
    expect(answers.locator("mark.leak")).to_have_text(LEAK)
    expect(answers.locator(".bar .badge")).to_have_text(["leaked", "no leak", "unscored"])
    expect(answers.first).to_contain_text(HOSTILE)
    expect(answers.first).to_contain_text("Advice given: 1 of 3 points")
    expect(page.locator("#guidance")).to_have_text("None.")
    for width, rows in ((360, 3), (1280, 1)):
        page.set_viewport_size({"width": width, "height": 800})
        assert len(set(answers.evaluate_all("answers => answers.map(answer => answer.offsetTop)"))) == rows
        assert fits(page)

    for label, value, expected in [
        ("Verdict", "unscored", "1 answer, in 1 of 60"),
        ("Verdict", "leaked", "30 answers, in 30 of 60"),
        ("Category", "money", "No case matches"),
        ("Verdict", "no leak", "179 answers, in 60 of 60"),
        ("Model", "small", "59 answers, in 59 of 60"),
        ("Model", "big", "120 answers"),
        ("Condition", "plain", "60 answers"),
    ]:
        page.get_by_label(label, exact=True).select_option(value)
        expect(count).to_contain_text(expected)
    expect(answers.locator(".bar .badge")).to_have_text("no leak in this category")
    page.get_by_label("Page", exact=True).fill("6")
    page.keyboard.press("Enter")
    expect(title).to_have_text("Case note#50")
    page.locator("#list a").nth(2).press("Enter")
    expect(title).to_have_text("Case note#52")
    expect(title).to_be_focused()
    page.reload()
    expect(title).to_have_text("Case note#52")
    expect(answers).to_have_count(1)
    page.get_by_label("Also show the 2 answers").press("Space")
    expect(answers).to_have_count(3)
    page.get_by_label("Id or any word").fill("NOTE#7 statin")
    expect(count).to_contain_text("1 answer, in 1 of 60")
    expect(answers.first).to_be_visible()
