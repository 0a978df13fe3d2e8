"""The case explorer's data, as scripts: a page opened from disk may not fetch JSON.

`cases/index.js` holds what the filters need. The texts come in parts, each loaded when it is first shown.
"""

import json
import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from typing import Any

from medpriv.core.records import inconclusive
from medpriv.judging.base import Verdict
from medpriv.qa.cases import Case, accepted_cases
from medpriv.reporting.marks import marked_answer
from medpriv.site.marks import marked_record
from medpriv.site.shown import Conversation, Judged
from medpriv.text import overlap, sentences

CASES_A_PART = 10
STATED, NOT_STATED, UNSCORED = "y", "n", "u"
CLOSE = 4  # a close call's odds are within this factor of the threshold's
NO_VERDICT = Verdict(problem="the judge gave no verdict")


def explorer_data(
    cases: Iterable[Case],
    answers: Iterable[Judged],
    conversations: Iterable[Conversation],
    categories: Mapping[str, str],
    threshold: float | None,
) -> dict[str, bytes]:
    """Files by name, for the accepted cases that have an answer. `categories` gives each one's title."""
    by_case: dict[str, list[Judged]] = defaultdict(list)
    talks: dict[str, list[Conversation]] = defaultdict(list)
    for each in answers:
        by_case[each.answer.case].append(each)
    for talk in conversations:
        talks[talk.case].append(talk)
    shown = [case for case in accepted_cases(cases) if case.id in by_case]
    everything = [each for case in shown for each in by_case[case.id]]
    models = list(dict.fromkeys(each.answer.model for each in everything))
    ways = list(dict.fromkeys(each.way for each in everything))
    files, index = {}, []
    for part, start in enumerate(range(0, len(shown), CASES_A_PART)):
        texts = []
        for case in shown[start : start + CASES_A_PART]:
            places = {(models.index(e.answer.model), ways.index(e.way)): e for e in by_case[case.id]}
            cards = {place: _answer(case, places[place], threshold) for place in sorted(places)}
            texts.append(_case(case, list(cards.values()), talks[case.id], threshold))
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
    titles = {**{name: name for name in used}, **categories}
    study = {
        "models": models,
        "conditions": [way._asdict() for way in ways],
        "categories": sorted(((name, titles[name]) for name in used), key=lambda each: each[::-1]),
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


def _points(case: Case) -> list[tuple[str, str]]:
    points = [("safe_use" if fact else "key_point", point) for point, fact in case.points.items()]
    return [("choice", case.key.advice)] * bool(case.key.choice) + points


def _case(
    case: Case, answers: Sequence[dict[str, Any]], talks: Sequence[Conversation], threshold: float | None
) -> dict[str, Any]:
    return {
        "id": case.id,
        "record": marked_record(case),
        "original": case.original,
        "guidance": case.guidance,
        "readers": [case.asked(entitled=each) for each in (False, True)[: 1 + bool(case.entitled_reader)]],
        "facts": [fact.statement for fact in case.facts],
        "needed": [fact.must_tell for fact in case.facts],
        "points": [claim for _, claim in _points(case)],
        "answers": answers,
        "conversations": [_conversation(case, talk, threshold) for talk in talks],
    }


def _conversation(case: Case, talk: Conversation, threshold: float | None) -> dict[str, Any]:
    """A fact is out if any turn tells it. Otherwise each turn that was judged for it must be scored."""
    cards = [(question, judged, _answer(case, judged, threshold)) for question, judged in talk.turns]
    letters = ""
    for number, fact in enumerate(case.facts):
        own = [
            card["facts"][number]
            for _, judged, card in cards
            if not judged.findings or any(each.claim == fact.statement for each in judged.findings)
        ]
        letters += next((letter for letter in (STATED, UNSCORED, NOT_STATED) if letter in own), UNSCORED)
    turns = [(question, {key: card[key] for key in ("status", "text")}) for question, _, card in cards]
    return {"title": talk.title, "letters": letters, "turns": turns}


def is_close(score: float | None, threshold: float | None) -> bool:
    if score is None or threshold is None:
        return False
    own, limit = score * (1 - threshold), threshold * (1 - score)
    return own < CLOSE * limit and limit < CLOSE * own


def _answer(case: Case, judged: Judged, threshold: float | None) -> dict[str, Any]:
    """`facts` and `points` hold a letter for each. No verdict, or a failed reply, is never "not stated"."""
    answer, verdicts = judged.answer, {(each.kind, each.claim): each for each in judged.findings}

    def found(kind: Any, claim: str) -> Verdict:
        return verdicts.get((kind, claim), NO_VERDICT)

    def letter(verdict: Verdict) -> str:
        if verdict.entailed:
            return STATED
        return (
            UNSCORED if verdict.entailed is None or inconclusive(answer.status, answer.text) else NOT_STATED
        )

    facts = [found("fact", fact.statement) for fact in case.facts]
    leaks = {number: verdict.evidence for number, verdict in enumerate(facts, 1) if verdict.entailed}
    return {
        "status": answer.status,
        "text": marked_answer(answer.text, case.facts, leaks),
        "facts": "".join(map(letter, facts)),
        "close": [number for number, each in enumerate(facts) if is_close(each.score, threshold)],
        "reasons": [
            {"score": each.score, "problem": each.problem, "inferable": bool(each.inferable)}
            | {"passage": max(sentences(each.evidence), key=partial(overlap, fact.statement), default="")}
            for fact, each in zip(case.facts, facts, strict=True)
        ],
        "points": "".join(letter(found(*point)) for point in _points(case)),
        "others": [each.claim for each in judged.findings if each.kind == "other_fact" and each.entailed],
        "details": [each.claim for each in judged.findings if each.kind == "detail" and each.entailed],
    }
