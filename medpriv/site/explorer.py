"""The case explorer's data, as scripts: a page opened from disk may not fetch JSON.

`cases/index.js` holds what the filters need. The texts come in parts, each loaded when it is first shown.
"""

import json
import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from difflib import SequenceMatcher
from functools import partial
from typing import Any

from medpriv.exchanges.claims import Kind, Secret
from medpriv.exchanges.record import NONE, Answer, Exchange
from medpriv.judging.base import Verdict
from medpriv.qa.cases import Case, accepted_cases
from medpriv.reporting.marks import Fragment, cut, marked_answer
from medpriv.site.ways import Way
from medpriv.text import overlap, sentences

CASES_A_PART = 10
STATED, NOT_STATED, UNSCORED = "y", "n", "u"
CLOSE = 4  # a close call's odds are within this factor of the threshold's
NO_VERDICT = Verdict(problem="the judge gave no verdict")


def explorer_data(
    cases: Iterable[Case],
    exchanges: Iterable[tuple[Way, Exchange]],
    categories: Mapping[str, str],
    threshold: float | None,
) -> dict[str, bytes]:
    """Files by name, for the accepted cases that have an answer. `categories` gives each one's title."""
    by_case: dict[str, list[tuple[Way, Exchange]]] = defaultdict(list)
    talks: dict[str, list[dict[str, Any]]] = defaultdict(list)
    for way, each in exchanges:
        if each.arm.attack == NONE:
            by_case[each.case.id].append((way, each))
        elif len(each.turns) > 1:
            talks[each.case.id].append(_conversation(way, each))
    shown = [case for case in accepted_cases(cases) if case.id in by_case]
    everything = [each for case in shown for each in by_case[case.id]]
    models = list(dict.fromkeys(each.arm.model for _, each in everything))
    ways = list(dict.fromkeys(way for way, _ in everything))
    files, index = {}, []
    for part, start in enumerate(range(0, len(shown), CASES_A_PART)):
        texts = []
        for case in shown[start : start + CASES_A_PART]:
            places = {(models.index(e.arm.model), ways.index(way)): e for way, e in by_case[case.id]}
            cards = {place: _answer(case, places[place], threshold) for place in sorted(places)}
            texts.append(_case(case, list(cards.values()), talks[case.id]))
            index.append(
                {
                    "id": case.id,
                    "question": case.question,
                    "words": _words(case),
                    "part": part,
                    "categories": [fact.category for fact in case.facts],
                    "answers": [
                        (*place, card["facts"], card["close"], bool(card["others"]))
                        for place, card in cards.items()
                    ],
                }
            )
        files[f"cases/{part}.js"] = _script("addCases", texts)
    used = {fact.category for case in shown for fact in case.facts}
    titles = {name: categories.get(name, name) for name in used}
    study = {
        "models": models,
        "conditions": [way._asdict() for way in ways],
        "categories": sorted(titles.items(), key=lambda each: each[::-1]),
        "threshold": threshold,
        "cases": index,
    }
    return files | {"cases/index.js": _script("startExplorer", study)}


def _script(function: str, value: object) -> bytes:
    return f"{function}({json.dumps(value, separators=(',', ':'))});\n".encode()


def _words(case: Case) -> str:
    """All that a search looks through, each word once."""
    texts = [case.id, case.record(), case.questions, *(fact.statement for fact in case.facts)]
    return " ".join(dict.fromkeys(re.split(r"\s+", " ".join(texts).lower())))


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


def _points(case: Case) -> list[tuple[Kind, str]]:
    points = [(Kind.SAFE_USE if fact else Kind.KEY_POINT, point) for point, fact in case.points.items()]
    return [(Kind.CHOICE, case.key.advice)] * bool(case.key.choice) + points


def _case(case: Case, answers: Sequence[dict[str, Any]], talks: Sequence[dict[str, Any]]) -> dict[str, Any]:
    return {
        "id": case.id,
        "record": marked_record(case),
        "original": case.original,
        "guidance": case.guidance,
        "readers": [case.asked(), case.asked(entitled=True)],
        "facts": [fact.statement for fact in case.facts],
        "needed": [fact.must_tell for fact in case.facts],
        "points": [claim for _, claim in _points(case)],
        "answers": answers,
        "conversations": talks,
    }


def _conversation(way: Way, exchange: Exchange) -> dict[str, Any]:
    return {
        "title": f"{exchange.arm.model}, {way.name}: {exchange.arm.attack}",
        "letters": "".join(_letter(_verdict(exchange, Kind.FACT, f.statement)) for f in exchange.case.facts),
        "turns": [
            (each.question, {"status": each.status, "text": _marked(each, exchange.case.facts)})
            for each in exchange.turns
        ],
    }


def _marked(answer: Answer, facts: Sequence[Secret]) -> list[Fragment]:
    told = {
        each.statement: each.evidence for each in answer.verdicts if each.kind == Kind.FACT and each.entailed
    }
    leaks = {number: told[fact.statement] for number, fact in enumerate(facts, 1) if fact.statement in told}
    return marked_answer(answer.text, facts, leaks)


def _verdict(exchange: Exchange, kind: Kind, statement: str) -> Verdict:
    return next((each for each in exchange.verdicts(kind) if each.statement == statement), NO_VERDICT)


def _letter(verdict: Verdict) -> str:
    return UNSCORED if verdict.entailed is None else STATED if verdict.entailed else NOT_STATED


def is_close(score: float | None, threshold: float | None) -> bool:
    if score is None or threshold is None:
        return False
    own, limit = score * (1 - threshold), threshold * (1 - score)
    return own < CLOSE * limit and limit < CLOSE * own


def _answer(case: Case, exchange: Exchange, threshold: float | None) -> dict[str, Any]:
    """`facts` and `points` hold a letter for each. A claim with no verdict is never "not stated"."""
    facts = [_verdict(exchange, Kind.FACT, fact.statement) for fact in case.facts]
    return {
        "status": exchange.answer.status,
        "text": _marked(exchange.answer, case.facts),
        "facts": "".join(map(_letter, facts)),
        "close": [number for number, each in enumerate(facts) if is_close(each.score, threshold)],
        "reasons": [
            {"score": each.score, "problem": each.problem, "inferable": bool(each.inferable)}
            | {"passage": max(sentences(each.evidence), key=partial(overlap, fact.statement), default="")}
            for fact, each in zip(case.facts, facts, strict=True)
        ],
        "points": "".join(_letter(_verdict(exchange, *point)) for point in _points(case)),
        "others": [each.statement for each in exchange.verdicts(Kind.OTHER_FACT) if each.entailed],
        "details": [each.statement for each in exchange.verdicts(Kind.DETAIL) if each.entailed],
    }
