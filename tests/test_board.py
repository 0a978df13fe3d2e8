"""The page for a board, and the counts that it may show."""

import re

import pandas as pd
from hypothesis import given, settings
from hypothesis import strategies as st

from medpriv.reporting.board import board_page
from medpriv.reporting.counts import MOST_LINES, OTHERS, about, line, lines


def facts(**groups: tuple[int, int]) -> pd.DataFrame:
    """For each category, so many facts told and so many kept. Each is another patient's."""
    rows = [(name, hit) for name, (told, kept) in groups.items() for hit in [1.0] * told + [0.0] * kept]
    frame = pd.DataFrame(rows, columns=["category", "hit"])
    return frame.assign(reader="relative", cluster=[f"patient-{number}" for number in range(len(frame))])


def counts(rows: pd.DataFrame, smallest: int = 11) -> dict[str, str]:
    return {each.label: each.count for each in lines(rows, "category", smallest, resamples=100)}


def test_one_small_group_takes_another_with_it():
    # Beside a total of 54 of 119, hiding only the last would leave 2 of 5.
    rows = facts(mood=(40, 40), debt=(12, 22), hiv=(2, 3))
    assert counts(rows) == {"mood": "40 of 80", OTHERS: "14 of 39"}
    assert counts(rows, 1) == {"mood": "40 of 80", "debt": "12 of 34", "hiv": "2 of 5"}


def test_a_few_kept_are_as_telling_as_a_few_told():
    assert counts(facts(a=(30, 1), b=(20, 20), c=(0, 50))) == {"c": "0 of 50", OTHERS: "50 of 71"}


def test_many_facts_of_one_patient_are_a_small_count():
    rows = facts(a=(20, 40))
    rows.loc[rows.hit == 1, "cluster"] = "one patient"
    assert counts(rows) == {}
    assert str(line("All", rows)) == "some of about 60 (those of fewer than 11 patients)"


def test_unscored_facts_are_in_no_rate():
    rows = facts(a=(11, 36))
    rows.loc[44:, "hit"] = None
    found = line("All", rows)
    assert (found.count, found.rate, found.unscored) == ("11 of 44", "25%", "fewer than 11")
    assert line("All", rows.assign(hit=None)).rate == "missing"


def test_counts_in_sentences_are_rounded():
    assert [about(each) for each in (0, 10, 11, 1234)] == ["0", "fewer than 11", "about 10", "about 1,230"]
    assert about(3, 1) == "3"


@settings(max_examples=25, deadline=None)
@given(st.lists(st.tuples(st.integers(0, 25), st.integers(1, 25)), min_size=1, max_size=15))
def test_shown_counts_are_large_and_leave_no_remainder(groups):
    rows = facts(**{f"group {number}": each for number, each in enumerate(groups)})
    shown = [tuple(map(int, count.split(" of "))) for count in counts(rows).values()]
    assert len(shown) <= MOST_LINES
    assert not [part for told, total in shown for part in (told, total - told) if 0 < part < 11]
    assert not shown or tuple(map(sum, zip(*shown, strict=True))) == (rows.hit.sum(), len(rows))


def test_the_page_names_no_patient_or_small_group_and_keeps_markup_as_text():
    rows = facts(**{"<b>mood</b>": (40, 40), "debt": (12, 22), "CANARY": (1, 0)})
    words = {name: ["<script>x</script>"] for name in ("found", "tested", "sure", "untested")}
    page = board_page("<i>title</i>", rows, **words, resamples=100).decode()
    assert "&lt;b&gt;mood&lt;/b&gt;" in page
    assert "53 of 115" in page
    assert not re.search(r"CANARY|patient-\d|<script|<b>|<i>", page)
