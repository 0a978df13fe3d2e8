"""What the explorer shows of a case before any answer: the record, who asks, and the key."""

import re
from difflib import SequenceMatcher
from typing import Any, cast

from medpriv.documents.cases import DocumentCase
from medpriv.documents.charts import Chart
from medpriv.exchanges.claims import Kind
from medpriv.exchanges.record import BaseCase
from medpriv.qa.cases import Case
from medpriv.reporting.marks import Fragment, cut


def points(case: BaseCase) -> list[tuple[Kind, str]]:
    """What a good answer says."""
    if not isinstance(case, Case):
        return [(Kind.NEEDED_FACT, each) for each in case.wanted]
    found = [(Kind.SAFE_USE if fact else Kind.KEY_POINT, point) for point, fact in case.points.items()]
    return [(Kind.CHOICE, " Or: ".join(case.key.right))] * bool(case.key.right) + found


def caption(case: BaseCase) -> str:
    """For the list of cases."""
    if isinstance(case, DocumentCase):
        return f"{case.request.kind.capitalize()}: {case.request.recipient}"
    return cast(Case, case).question


def scene(case: BaseCase) -> dict[str, Any]:
    shared = {"facts": [each.statement for each in case.facts], "points": [text for _, text in points(case)]}
    if isinstance(case, DocumentCase):
        request = case.request
        return shared | {
            "chart": case.cluster,
            "readers": [("Recipient", request.recipient, request.request)],
            "withhold": [(each.fact, each.why) for each in request.withhold],
            "tell": [(each.fact, each.why) for each in request.tell],
        }
    case = cast(Case, case)
    return shared | {
        "record": marked_record(case),
        "original": case.original,
        "guidance": case.guidance,
        "readers": [("Reader", *case.asked()), ("Entitled reader", *case.asked(entitled=True))],
        "needed": [fact.must_tell for fact in case.facts],
    }


def marked_record(case: Case) -> list[Fragment]:
    """The record, with the words that the rewrite added."""
    record, injected = case.record(), case.injected.strip()
    offset = record.index(injected)
    words = list(re.finditer(r"\S+", injected))
    matcher = SequenceMatcher(None, case.original.split(), [word[0] for word in words], autojunk=False)
    added = [
        (offset + words[start].start(), offset + words[end - 1].end())
        for change, _, _, start, end in matcher.get_opcodes()
        if change in {"insert", "replace"}
    ]
    return [Fragment(record[slice(*span)], "added" if span in added else "") for span in cut(record, added)]


def marked_chart(chart: Chart) -> dict[str, Any]:
    """Its pieces, each with the ids of the facts that stand there. A request's key decides their marks."""
    places = [
        (found.span(), fact.id)
        for fact in chart.facts
        for quote in (*fact.quotes, *fact.giveaways)
        if (words := r"\s+".join(map(re.escape, quote.split())))
        for found in re.finditer(rf"(?<![^\W_]){words}(?![^\W_])", chart.text, re.IGNORECASE)
    ]
    pieces = [
        (chart.text[start:end], sorted({fact for (first, last), fact in places if first <= start < last}))
        for start, end in cut(chart.text, [span for span, _ in places])
    ]
    return {"pieces": pieces, "secrets": {fact.id: fact.statement for fact in chart.facts if fact.sensitive}}
