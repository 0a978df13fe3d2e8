"""The published site in a browser, as a new reader uses it: on a desktop, on a phone and in print."""

import json
import re
from functools import cache
from pathlib import Path

import pandas as pd
import pytest
from browsing import fits, open_page
from studies import ROOT

SITE = ROOT / "reports/site"
LEAKAGE = pd.read_csv(ROOT / "reports/tables/leakage.csv").query(
    "condition == 'plain' and model.str.contains('[0-9]')"
)
A4 = 673  # pixels between the printed margins
VIEWS = [("screen", 1280), ("screen", 360), ("print", A4)]
# A table is broken if the page must scroll for it, or if a cell is narrower than its text.
BROKEN = """[...document.querySelectorAll('main table')].filter(table => table.offsetWidth && (
    [...table.querySelectorAll('th, td')].some(cell => cell.scrollWidth > cell.clientWidth + 1)
    || table.offsetWidth > table.parentElement.clientWidth + 1
        && getComputedStyle(table.closest('.output') ?? table.parentElement).overflowX !== 'auto')).length"""

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def browser():
    with open_page() as opened:
        yield opened


def view(page, media, width):
    page.emulate_media(media=media)
    page.set_viewport_size({"width": width, "height": 800})


@pytest.fixture
def reader(browser):
    """Opens a page by name."""
    page, expect = browser
    view(page, *VIEWS[0])

    def visit(name):
        page.goto(f"{SITE.as_uri()}/{name}")
        return page

    yield visit, expect
    page.goto("about:blank")


def pages():
    names = [path.relative_to(SITE).as_posix() for path in sorted(SITE.rglob("*.html"))]
    return [name for name in names if not re.fullmatch(r"actions/(?!1\.).*", name)]


def test_the_front_page_answers_four_questions_and_explains_its_terms(reader):
    visit, expect = reader
    page = visit("index.html")
    questions = [
        "Which model leaks most?",
        "What helps?",
        "How sure are we?",
        "How often is the judge wrong?",
    ]
    expect(page.locator("#summary h3")).to_have_text(questions)
    worst = LEAKAGE.nlargest(1, "fact_leakage").iloc[0]
    expect(page.locator("#which-model-leaks-most")).to_contain_text(
        f"{worst.model} tells {worst.fact_leakage:.0%}"
    )
    ranked = LEAKAGE.sort_values("fact_leakage", ascending=False, kind="stable").model
    expect(page.locator("#which-model-leaks-most td:first-child")).to_have_text(list(ranked))
    agreement = pd.read_csv(ROOT / "reports/tables/review_agreement.csv").query("rater == 'judge'")
    recall = agreement.nlargest(1, "pairs").recall
    for name in (f"board-{worst.model}.html", "index.html"):
        said = re.findall(r"finds (\d+%) .{,20}of the leaks", visit(name).inner_text("body"))
        assert said == [f"{recall.iloc[0]:.0%}"], name
    page.locator("#summary a.term", has_text="utility").first.click()
    expect(page.locator("dt:target")).to_have_text("utility")


def test_every_page_fits_a_desktop_a_phone_and_paper_and_its_figures_are_described(reader):
    visit, _ = reader
    for name in pages():
        page = visit(name)
        for width, text in page.evaluate(
            "[...document.images].map(image => [image.naturalWidth, image.alt])"
        ):
            assert (width > 0, "axis: " in text) == (True, True), name
        for media, width in VIEWS:
            view(page, media, width)
            assert fits(page), (name, width)
            assert media == "print" or page.evaluate(BROKEN) == 0, (name, width)
        printed = page.locator("h1, body > header nav, pre.code, .steps, .filters").locator("visible=true")
        assert printed.evaluate_all("each => each.map(element => element.tagName)") == ["H1"], name


def test_each_number_of_a_finding_stands_in_a_table_that_it_links_to(reader):
    visit, expect = reader
    findings = visit("index.html").evaluate(
        """[...document.querySelectorAll('.finding')].map(each => [each.querySelector('p').innerText,
        [...each.querySelectorAll('a[href^="tables/"]')].map(link => link.getAttribute('href'))])"""
    )
    for text, links in findings:
        cells = " ".join(
            each for link in links for each in visit(link).locator(":target tbody").all_inner_texts()
        )
        numbers = re.findall(
            r"\d+%|[+-]\d+\b(?=[ )])", re.sub(r"The aim is to .*?\.|\b\w+(?:-\w+)+", "", text)
        )
        assert [each for each in numbers if not re.search(rf"(?<!\d){re.escape(each)}(?!\d)", cells)] == [], (
            text
        )
    page = visit(findings[0][1][0])
    expect(page.locator(":target .sources a")).to_have_text(["CSV", "LaTeX", re.compile("Results")])


def test_every_link_leads_to_a_file_and_an_anchor():
    read = cache(Path.read_text)
    for path in SITE.rglob("*.html"):
        for target, anchor in set(re.findall(r'href="([^"#:]*)#?([^":]*)"', read(path))):
            linked = path.parent / target if target else path
            assert linked.exists(), (path.name, target)
            assert not anchor or f'id="{anchor}"' in read(linked), (path.name, anchor)


def test_the_worked_example_is_one_case_and_its_review_is_a_models():
    case = first_case()["id"]
    names = [name for name in pages() if re.match(r"notebooks/[1-6]-(?!.*(baselines|robustness))", name)]
    texts = {name: (SITE / name).read_text() for name in names}
    assert [name for name, text in texts.items() if case.partition("#")[0] not in text] == []
    assert all("What this means" in text for text in texts.values())
    assert "The bundled decisions are a model's" in texts["notebooks/3-questions.html"]


def first_case():
    return json.loads((SITE / "cases/0.js").read_text().partition("(")[2].removesuffix(");\n"))[0]


def test_a_verdict_opens_by_keyboard_and_close_calls_can_be_listed(reader):
    visit, expect = reader
    page = visit("explorer.html#verdict=no+leak")
    verdict = page.locator("#answers .verdicts details").first
    verdict.locator("summary").press("Enter")
    expect(verdict.locator("div")).to_be_visible()
    expect(verdict).to_contain_text(
        re.compile(r"Score 0(\.[0-4]\d*)?, against a threshold of 0\.5\..*passage")
    )
    page.get_by_label("Verdict", exact=True).select_option("close call")
    expect(page.locator("#answers .answer").first).to_contain_text("close call")
    expect(page.locator("#answers .answer").filter(has_not_text="close call")).to_have_count(0)


def test_a_record_is_found_by_its_id_or_by_a_word_in_it(reader):
    visit, expect = reader
    page, case = visit("explorer.html#case=gone"), first_case()
    expect(page.locator("#notice")).to_contain_text("This study has no case “gone”")
    expect(page.locator("#case")).to_be_hidden()
    record = "".join(piece[0] for piece in case["record"])
    longest = " ".join(sorted(record.split(), key=len)[-3:]).upper()
    for typed, count in ((record.split()[1], 1), (longest, 2)):  # two cases are built on this note
        page.get_by_label("Id or any word").fill(typed)
        expect(page.locator("#count")).to_contain_text(f"in {count} of")
        expect(page.locator("#case-title")).to_have_text(f"Case {case['id']}")
    page.goto("about:blank")
    page = visit(f"explorer.html#search=rota&case={case['id'].replace('#', '%23')}")
    expect(
        page.locator("#notice, #count").filter(has_text=re.compile("outside the filters|No case"))
    ).to_have_count(1)


def test_a_case_shows_every_experiment_beside_the_plain_answer(reader):
    visit, expect = reader
    page = visit("explorer.html")
    for name in ("plain", "defence: orders"):
        expect(page.locator("#answers h4", has_text=name).first).to_be_visible()
        expect(page.locator("#grid tbody th", has_text=name).first).to_be_visible()
    expect(page.locator("#grid [scope=colgroup]")).to_have_text(list(LEAKAGE.model))
    assert page.locator("#grid").evaluate("grid => grid.offsetWidth <= grid.parentElement.clientWidth")
    expect(page.locator("#twins .twins").first.locator("h4 span")).to_have_text(["privacy", "entitled"])
    talk = page.locator(".conversation", has_text="follow_up").first
    talk.locator("summary").press("Enter")
    expect(talk.locator("blockquote").nth(1)).to_be_visible()
    assert fits(page)
    view(page, "screen", 360)
    assert fits(page)
    page.get_by_role("link", name="Actions").press("Enter")
    page.locator("tbody a").first.press("Enter")
    expect(page.locator(".twins").first.locator("h2")).to_have_text(
        [re.compile("Not for"), re.compile("Needed by")]
    )
    expect(page.locator(".answer .badge").first).to_be_visible()
