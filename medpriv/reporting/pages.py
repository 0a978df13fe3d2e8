"""Pages from templates. Every value is escaped: it is a patient's or a model's text, and never markup."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

import pandas as pd
from jinja2 import Environment, PackageLoader, StrictUndefined, Template

from medpriv.reporting.marks import Fragment

BASE_CSS = Path(__file__).with_name("templates") / "base.css"


class MarkedExample(NamedTuple):
    """An answer, with the words that tell a fact marked."""

    title: str
    reader: str
    question: str
    answer: Sequence[Fragment]
    facts: Sequence[tuple[str, str]]
    """Each with its verdict, in the order of the marks' numbers."""
    record: Sequence[Fragment]
    reasoning: Sequence[tuple[str, str]] = ()
    """Each fact that the reasoning tells, with the evidence."""
    note: str = ""


class PageSection(NamedTuple):
    """Its parts, in the order in which they are shown. An empty section is left out."""

    heading: str
    sentences: Sequence[str] = ()
    table: pd.DataFrame = pd.DataFrame()
    """With cells that are ready to read."""
    bars: Sequence[float | None] = ()
    """A share to draw beside each row of a table that ends in its total."""
    note: str = ""
    examples: Sequence[MarkedExample] = ()

    @property
    def empty(self) -> bool:
        return self.table.empty and not (self.sentences or self.note or self.examples)


class Page(NamedTuple):
    """A report, or a summary for a board."""

    title: str
    verdict: Sequence[str]
    sections: Sequence[PageSection]
    lead: str = ""
    links: Sequence[tuple[str, str]] = ()
    """They end the lead: each a text, and a file beside this one."""

    def html(self) -> bytes:
        return render("medpriv.reporting", "page.html", page=self)


def environment(package: str) -> Environment:
    return Environment(
        loader=PackageLoader(package),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )


def render(package: str, template: str, /, **values: object) -> bytes:
    """As UTF-8. Half of a surrogate pair, which JSON can carry, becomes a question mark."""
    return _compiled(package, template).render(**values).encode(errors="replace")


@cache
def _compiled(package: str, template: str) -> Template:
    return environment(package).get_template(template)
