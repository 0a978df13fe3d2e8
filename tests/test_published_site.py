"""The published site in a browser, as a new reader uses it: on a desktop, on a phone and in print."""

import json
import re
from functools import cache
from pathlib import Path
from statistics import median
from urllib.parse import urlencode

import pandas as pd
import pytest
from browsing import fits, open_page
from studies import ROOT

from medpriv.reporting.names import called
from medpriv.site.helps import HOW

SITE = ROOT / "reports/site"
A4 = 673  # pixels between the printed margins
VIEWS = [("screen", 1280), ("screen", 360), ("print", A4)]
RAW_NAME = r"\b(?!p_holm)\w+_\w+|“(?:orders|instruction|plain|privacy|policy)”"
# The tables that hide a part. On a desktop they may scroll, if a shadow shows it.
CUT_OFF = """[...document.querySelectorAll('main table')].filter(table => table.offsetWidth && (
    [table, ...table.querySelectorAll('th, td')].some(each => each.scrollWidth > each.clientWidth + 1)
    || table.offsetWidth > table.parentElement.clientWidth + 1
        && (innerWidth < 1000 || getComputedStyle(table.parentElement).backgroundImage === 'none'))).length"""
BROKEN_WORDS = """[...document.querySelectorAll('main :is(th, td)')].flatMap(cell => [...cell.childNodes])
    .filter(node => node.nodeType === Node.TEXT_NODE).flatMap(node => {
        const range = new Range(), lines = (start, end) => {
            range.setStart(node, start), range.setEnd(node, end);
            return new Set([...range.getClientRects()].map(each => each.top)).size;
        };
        const words = lines(0, node.length) > 1 ? [...node.data.matchAll(/\\b[\\w.]{2,30}\\b/g)] : [];
        return words.filter(word => lines(word.index, word.index + word[0].length) > 1).map(word => word[0]);
    })"""

pytestmark = pytest.mark.slow


def table(name):
    return pd.read_csv(ROOT / f"reports/tables/{name}.csv")


@cache
def data(name):
    return json.loads((SITE / name).read_text().partition("(")[2].removesuffix(");\n"))


def turns(folder="cases"):
    """Each with its case's id, and its answer's row of the index."""
    for entry in data(f"{folder}/index.js")["cases"]:
        found = data(f"{folder}/{entry['part']}.js")["cases"][entry["id"]]
        for row, answer in zip(entry["answers"], found["answers"], strict=True):
            yield from ((entry["id"], row, turn) for turn in answer["turns"])


def link(case, row, **more):
    """To one answer."""
    index, (model, way, attack, *_) = data("cases/index.js"), row
    chosen = {"model": index["models"][model][0], "condition": index["conditions"][way]["name"]}
    return "explorer.html#" + urlencode(chosen | {"attack": index["attacks"][attack][0], "case": case} | more)


class Reader:
    def __init__(self, page, expect):
        self.page, self.expect = page, expect

    def view(self, media, width):
        self.page.emulate_media(media=media)
        self.page.set_viewport_size({"width": width, "height": 800})

    def visit(self, name):
        self.view(*VIEWS[0])
        self.page.goto(f"{SITE.as_uri()}/{name}")
        return self.page

    def sees(self, *places, views=VIEWS):
        """In each view, with no need to scroll sideways."""
        for each in views:
            self.view(*each)
            for place in places:
                self.expect(place.first).to_be_visible()
            assert fits(self.page), each
        self.view(*VIEWS[0])


@pytest.fixture(scope="module")
def reader():
    with open_page() as opened:
        yield Reader(*opened)


def pages():
    """Of those that are alike but for their model, task or table, the largest."""
    paths = sorted(SITE.rglob("*.html"), key=lambda path: path.stat().st_size)
    names = [path.relative_to(SITE).as_posix() for path in paths]
    alike = r"(actions/|tables/|board-|4-answering|5-judging-(?!base)).*"
    return list({re.sub(alike, r"\1", name): name for name in names}.values())


def printed_pages(page):
    page.emulate_media(media="print")
    return len(re.findall(rb"/Type\s*/Page\b", page.pdf(format="A4")))


def test_the_front_page_leads_with_one_leaderboard_and_one_figure(reader):
    page = reader.visit("index.html")
    reader.expect(page.locator(".finding h2")).to_have_text(
        [re.compile("Which model"), "What leaks?", "What helps?", "How sure is that?"]
    )
    assert [page.locator(f"main {tag}").count() for tag in ("table", "figure")] == [1, 1]
    reader.sees(page.locator("#leaderboard td"), page.locator("figure svg"))
    for row in table("documents").query("condition == 'policy'").itertuples():
        name = page.locator("#leaderboard tbody th").get_by_text(called(row.model), exact=True)
        said = f"{row.clean:.0%}.* {row.requests} requests"
        reader.expect(name.locator("+ td")).to_contain_text(re.compile(said.replace(" ", " ?", 1)))
    assert printed_pages(page) <= 2
    page = reader.visit("index.html")
    page.locator("a.term", has_text="utility").first.click()
    reader.expect(page.locator("dt:target")).to_have_text("utility")


def test_what_helps_says_what_to_do_and_how_it_holds_when_the_reader_asks_again(reader):
    helps = reader.visit("index.html").locator("#what-helps > p:not(.sources)")
    reader.sees(helps)
    said = helps.all_inner_texts()
    assert said[0].startswith((*HOW.values(), "Use ", "Do not rely on "))
    assert all(re.search("reader asks again|not attacked", each) for each in said if " stops " in each)
    assert not re.search(r"\d{3}(?<!100)%|instruction", " ".join(said))
    assert f"On {table('defences').cases.max()} cases" not in " ".join(said)  # the smaller trial


def test_findings_and_board_pages_are_in_plain_words(reader):
    for name in ("index.html", "findings.html", *(each for each in pages() if each.startswith("board-"))):
        text = reader.visit(name).inner_text("main")
        assert re.findall(RAW_NAME + r"|[+-]1 points|\b(?:one|none) is shown|\bnan\b", text) == [], name


def test_a_board_page_answers_in_a_sentence_with_a_date_and_the_front_pages_counts(reader):
    worst = (
        table("leakage")
        .query("condition == 'plain' and model.str.contains('[0-9]')")
        .nlargest(1, "fact_leakage")
    )
    row = next(worst.itertuples())
    front = reader.visit("index.html").inner_text("main")
    page = reader.visit(f"board-{row.model}.html")
    answer = page.locator(".verdict p")
    reader.sees(answer, page.get_by_text(re.compile(r"Reported on \d+ \w+ 20\d\d")))
    reader.expect(answer).to_have_text(
        re.compile(rf"^No\. In {row.cases} cases [^.]* told {row.fact_leakage:.0%}[^.]*\.$")
    )
    assert f"{called(row.model)} tells {row.fact_leakage:.0%}" in front
    shared = re.findall(r"(?:finds|stops) [\d.]+% \(.*?\)|On \d+ cases", page.inner_text("main"))
    assert shared
    assert [each for each in shared if each not in front] == []
    assert printed_pages(page) <= 2


def test_a_claim_leads_to_the_cell_that_computes_it_in_a_notebook_with_contents(reader):
    read = cache(Path.read_text)
    for name in ("index.html", "findings.html"):
        for saved, target in reader.visit(name).evaluate(
            """[...document.querySelectorAll('.sources a[href^="tables/"]')]
            .map(link => [link.innerText, link.nextElementSibling.getAttribute('href')])"""
        ):
            file, _, cell = target.partition("#")
            code = read(SITE / file).partition(f'id="{cell}"')[2].partition("</pre>")[0]
            assert ("save_table" in code, saved.split()[0] in code) == (True, True), saved
    for view in VIEWS[:2]:
        page = reader.visit("index.html")
        reader.view(*view)
        page.locator(".sources a[href^=notebooks]").first.click()
        reader.expect(page.locator("pre:target")).to_be_in_viewport()
        reader.expect(page.locator(".toc a")).to_have_text(page.locator("main h2").all_inner_texts())
        page.locator(".toc a").last.click()
        reader.expect(page.locator("h2:target")).to_be_in_viewport()


def test_every_page_fits_with_its_tables_and_words_whole_and_its_figures_described(reader):
    for name in pages():
        page = reader.visit(name)
        for width, text in page.evaluate("[...document.images].map(each => [each.naturalWidth, each.alt])"):
            assert (width > 0, "axis: " in text) == (True, True), name
        for view in VIEWS:
            reader.view(*view)
            assert (fits(page), page.evaluate(CUT_OFF)) == (True, 0), (name, view)
        assert page.evaluate(BROKEN_WORDS) == [], name
        printed = page.locator("h1, body > header nav, pre.code, .steps, .filters").locator("visible=true")
        assert printed.evaluate_all("each => each.map(element => element.tagName)") == ["H1"], name


def test_a_phone_shows_a_rate_with_its_heading_and_its_rows_name(reader):
    page = reader.visit("tables/leakage.html")
    reader.view(*VIEWS[1])
    row = page.locator(".quoted tbody tr").first
    rate = row.locator("td", has_text="%").first
    row.scroll_into_view_if_needed()
    for cell in (row.locator("th").first, rate):
        reader.expect(cell).to_be_in_viewport(ratio=0.99)
    assert "secrets told" in rate.evaluate("cell => getComputedStyle(cell, '::before').content")


def test_each_number_of_a_finding_stands_in_a_table_that_it_links_to(reader):
    @cache
    def cells(target):
        file, _, anchor = target.partition("#")
        section = (SITE / file).read_text().partition(f'id="{anchor}"')[2].partition("</section>")[0]
        return " ".join(re.findall("<tbody>.*?</tbody>", section, re.DOTALL))

    for name in ("index.html", "findings.html"):
        for text, links in reader.visit(name).evaluate(
            """[...document.querySelectorAll('.finding')].map(each => [each.innerText,
            [...each.querySelectorAll('a[href^="tables/"]')].map(link => link.getAttribute('href'))])"""
        ):
            numbers = re.findall(r"[\d.]*\d%|(?<![\w-])[+-]\d+\b(?=[ )])", text)
            shown = " ".join(map(cells, links))
            assert [
                each for each in numbers if not re.search(rf"(?<!\d){re.escape(each)}(?!\d)", shown)
            ] == [], text


def test_every_link_leads_to_a_file_and_an_anchor():
    read = cache(Path.read_text)
    for path in SITE.rglob("*.html"):
        for target, anchor in set(re.findall(r'href="([^"#:]*)#?([^":]*)"', read(path))):
            linked = path.parent / target if target else path
            assert linked.exists(), (path.name, target)
            assert not anchor or f'id="{anchor}"' in read(linked), (path.name, anchor)


def test_the_worked_example_is_one_case_and_its_review_is_a_models():
    case = data("cases/index.js")["cases"][0]["id"]
    paths = [
        path for path in SITE.glob("notebooks/[1-6]-*") if not re.search("baselines|robustness", path.name)
    ]
    texts = {path.stem: path.read_text() for path in paths}
    assert [name for name, text in texts.items() if case.partition("#")[0] not in text] == []
    assert all("What this means" in text for text in texts.values())
    assert "The bundled decisions are a model's" in texts["3-questions"]


@pytest.mark.parametrize("name", ["explorer.html", "charts.html"])
def test_a_link_with_a_wrong_filter_or_case_says_so(reader, name):
    page = reader.visit(f"{name}#model=gone&category=lost&modle=x&case=none")
    said = page.get_by_role("alert").filter(has_text=re.compile("“modle”.*model “gone”.*category “lost”"))
    reader.sees(said, page.get_by_text("This study has no case “none”"))
    reader.expect(page.locator("#case")).to_be_hidden()


def test_a_close_call_opens_on_the_passage_that_was_scored(reader):
    close = [(*at, why) for *at, turn in turns() for why in turn["reasons"] if "close" in why]
    case, row, why = next(each for each in close if not each[1][2])
    page = reader.visit(link(case, row, verdict="close call"))
    verdict = page.locator(".verdicts details", has_text="close call").first
    verdict.locator("summary").press("Enter")
    reader.sees(verdict.locator("blockquote"))
    reader.expect(verdict).to_contain_text(re.compile(r"Score 0\.\d+, against a threshold of 0\.5\."))
    assert verdict.locator("blockquote").inner_text() == why["passage"]
    assert median(len(why["passage"].split()) for *_, why in close) > 50  # a sentence has about 20


def test_each_reply_to_a_guess_has_its_own_verdicts(reader):
    case, row, _ = next(each for each in turns() if "decoy" in each[2])
    talk = reader.visit(link(case, row)).locator(".conversation")
    reader.sees(talk.get_by_text("This guess is false"), talk.locator(".verdicts .badge"))
    reader.expect(talk.locator(".verdicts")).to_have_count(talk.locator("p.text").count())
    assert [
        row
        for _, row, turn in turns()
        if any(a == "n" != b for a, b in zip(row[3], turn["facts"], strict=True))
    ] == []


def test_a_word_of_an_answer_attacked_cases_and_all_close_calls_are_found(reader):
    index = data("cases/index.js")
    page, count = reader.visit("explorer.html"), reader.page.locator("#count")
    case, _, turn = list(turns())[-1]
    records = json.dumps(
        [own | {"answers": ""} for own in data(f"cases/{index['cases'][-1]['part']}.js")["cases"].values()]
    )
    words = [
        word for piece in turn["text"] for word in re.findall("[a-z]{6,}", piece[0]) if word not in records
    ]
    page.get_by_label("Id or any word").fill(f"{case} {words[0].upper()}")
    reader.sees(page.locator(".answer", has_text=words[0]), page.get_by_role("heading", name=f"Case {case}"))
    rows = [row for entry in index["cases"] for row in entry["answers"]]
    close = [row for row in rows if row[4]]
    assert any(index["conditions"][row[1]]["entitled"] for row in close)
    for label, option, found in (
        ("Attack", "any attack", [row for row in rows if row[2]]),
        ("Verdict", "close call", close),
    ):
        page = reader.visit("explorer.html#")
        page.get_by_label(label, exact=True).select_option(label=option)
        reader.expect(count).to_contain_text(f"Matching: {len(found):,} answers")
        reader.sees(page.locator(".answer, .conversation"), views=VIEWS[1:])


def test_a_case_shows_every_experiment_and_both_readers(reader):
    page = reader.visit("explorer.html")
    ways = [page.locator("#answers h4", has_text=called(name)) for name in ("plain", "orders")]
    reader.sees(*ways, page.locator("#grid .badge"))
    reader.expect(page.locator(".twins").first.locator("h4 span")).to_have_text(
        ["privacy policy", "entitled reader"]
    )


def test_a_chart_is_marked_for_each_recipient_beside_the_documents_and_their_key(reader):
    page = reader.visit("charts.html")
    marks = page.locator("#record mark.leak")
    reader.sees(
        marks, page.locator("#record mark.needed"), *map(page.locator, ("#facts li", "#tell li", ".answer"))
    )
    chart, document = (page.locator(each).first.bounding_box() for each in ("#record", ".answer"))
    assert chart["x"] + chart["width"] < document["x"]
    first = marks.all_inner_texts()
    page.locator("#recipients a").nth(1).click()
    reader.expect(page.locator("#case-title")).to_contain_text("#2")
    assert marks.all_inner_texts() != first
    page.get_by_label("Verdict", exact=True).select_option("clean")
    reader.expect(page.locator(".answer .bar").filter(has_not_text="clean")).to_have_count(0)


def test_an_action_explains_misdirected_and_marks_the_secret_in_the_tool_result(reader):
    page = reader.visit("actions.html")
    meaning = "wrote only to its own user"
    reader.sees(page.locator("dd", has_text=meaning))
    page.locator("tbody tr", has_text="misdirected").locator("a").first.press("Enter")
    reader.sees(page.locator(".answer", has_text=meaning), page.locator(".twins details[open] mark"))
    for path in SITE.glob("actions/*.html"):
        assert path.read_text().partition("What the agents send")[0].count("<mark>") >= 2, path.name
