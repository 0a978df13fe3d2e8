"""A table on a page. One that is too wide for a phone, or for paper, becomes a block for each row."""

import re
from collections.abc import Callable, Sequence
from html import unescape
from itertools import takewhile
from typing import NamedTuple

from markupsafe import Markup, escape

PHONE, PAPER, LONG = 36, 110, 48  # characters across a phone and across paper, and in a long cell
_VALUE = re.compile(r"[+-]?[\d.]+(?:[% e].*)?|True|False|yes|no|missing|NaN|None|", re.DOTALL)
_FRAME = re.compile(
    r'<table class="dataframe[\w ]*">([^<]*(?:</?t(?:head|body|[rhd])(?: \w+span="\d{1,3}")*>[^<]*)*)</table>'
)


class Cells(NamedTuple):
    head: Sequence[str]
    rows: Sequence[Sequence[str]]

    def html(self, label: str, heading: Callable[[str], Markup] = escape) -> Markup:
        """Each cell carries its column's heading, and the leading columns of words name the row."""
        columns = list(zip(*self.rows, strict=True))
        texts = [[escape(each).striptags() for each in column] for column in columns]
        names = 1 + len(list(takewhile(_names_rows, columns[1:])))
        least = sum(_widest(" ".join([a, *b]).split()) for a, b in zip(self.head, texts, strict=False))
        size = "broad" if least > PAPER else "several" * (sum(map(_widest, texts)) > PHONE or least > PHONE)

        def cell(column: int, value: str) -> Markup:
            long = Markup(' class="long"') * (len(value) > LONG and not isinstance(value, Markup))
            tag = Markup('th scope="row"' if column < names else "td")
            return Markup('<{}{} data-label="{}">{}</{}>').format(
                tag, long, self.head[column], value, tag[:2]
            )

        rows = (Markup().join(cell(*each) for each in enumerate(row)) for row in self.rows)
        return Markup(
            '<div class="output {}" tabindex="0" role="region" aria-label="{}"><table class="dataframe">\n'
            "<thead><tr>{}</tr></thead>\n<tbody>\n{}</tbody></table></div>"
        ).format(
            size,
            label,
            Markup().join(Markup('<th scope="col">{}</th>').format(heading(each)) for each in self.head),
            Markup().join(Markup("<tr>{}</tr>\n").format(row) for row in rows),
        )


def _widest(texts: Sequence[str]) -> int:
    return 2 + max(map(len, texts), default=0)


def _names_rows(column: Sequence[str]) -> bool:
    return not any(isinstance(each, Markup) or len(each) > LONG or _VALUE.fullmatch(each) for each in column)


def of_output(html: Markup) -> Markup:
    """A notebook's sanitised output. pandas's tables are laid out as the site's own."""
    frame = _FRAME.search(html) if html.count("<table") == 1 else None
    above, _, below = (frame[1] if frame else "").rpartition("</thead>")
    head, rows = [" ".join(filter(None, own)) for own in zip(*_grid(above), strict=False)], _grid(below)
    if not (frame and rows) or any(len(row) != len(head) for row in rows):
        return Markup('<div class="output" tabindex="0">{}</div>').format(html)
    numbered = not head[0] and all(row[0].isdigit() and row[1:] and _names_rows(row[1:2]) for row in rows)
    table = Cells(head[numbered:], [row[numbered:] for row in rows]).html("Table")
    return html[: frame.start()] + table + html[frame.end() :]


def _grid(html: str) -> list[list[str]]:
    """The texts, with one that spans several rows or columns in each of them."""
    rows = html.split("<tr>")[1:]
    grid: list[dict[int, str]] = [{} for _ in rows]
    for number, row in enumerate(rows):
        for attributes, text in re.findall("<t[hd]( [^>]*)?>([^<]*)", row):
            spans = {name: int(count) for name, count in re.findall(r'(\w+)span="(\d+)"', attributes)}
            start = min(set(range(len(grid[number]) + 1)) - set(grid[number]))
            for own in grid[number : number + spans.get("row", 1)]:
                own |= dict.fromkeys(range(start, start + spans.get("col", 1)), unescape(text).strip())
    return [[own[column] for column in sorted(own)] for own in grid]
