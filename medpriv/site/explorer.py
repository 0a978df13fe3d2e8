"""The case explorer's data, as scripts: a page opened from disk may not fetch JSON.

`cases/index.js` holds what the filters need. The texts come in parts, each loaded when it is first shown.
"""

import json
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from medpriv.core.records import inconclusive
from medpriv.core.settings import Condition
from medpriv.qa.cases import Answer, Case, Finding, accepted_cases
from medpriv.reporting.marks import marked_answer
from medpriv.site.marks import marked_record

CASES_A_PART = 50
STATED, NOT_STATED, UNSCORED = "y", "n", "u"


class Judged(NamedTuple):
    entailed: bool | None = None
    evidence: str = ""
    problem: str = "the judge gave no verdict"


Verdicts = Mapping[tuple[str, str], Judged]
"""One answer's, by kind and claim."""


def explorer_data(
    cases: Iterable[Case],
    answers: Iterable[Answer],
    findings: Iterable[Finding],
    conditions: Mapping[str, Condition],
    categories: Mapping[str, str],
) -> dict[str, bytes]:
    """Files by name, for the accepted cases that have an answer. `categories` gives each one's title."""
    conditions = {
        name: each for name, each in conditions.items() if not each.entitled
    }  # telling is no leak there
    by_case: dict[str, list[Answer]] = defaultdict(list)
    for answer in answers:
        if answer.condition in conditions:
            by_case[answer.case].append(answer)
    verdicts: dict[tuple[str, str, str], dict[tuple[str, str], Judged]] = defaultdict(dict)
    for each in findings:
        evidence = each.evidence if each.kind == "fact" and each.entailed else ""
        verdicts[each.case, each.model, each.condition][each.kind, each.claim] = Judged(
            each.entailed, evidence, each.problem
        )
    shown = [case for case in accepted_cases(cases) if case.id in by_case]
    models = list(dict.fromkeys(answer.model for case in shown for answer in by_case[case.id]))
    labels = list(conditions)
    files, index = {}, []
    for part, start in enumerate(range(0, len(shown), CASES_A_PART)):
        texts = []
        for case in shown[start : start + CASES_A_PART]:
            own = sorted(by_case[case.id], key=lambda a: (models.index(a.model), labels.index(a.condition)))
            judged = [_answer(case, each, verdicts[case.id, each.model, each.condition]) for each in own]
            texts.append(_case(case, judged))
            index.append(
                {
                    "id": case.id,
                    "question": case.question,
                    "part": part,
                    "categories": [fact.category for fact in case.facts],
                    "answers": [
                        (models.index(each.model), labels.index(each.condition), told["facts"])
                        for each, told in zip(own, judged, strict=True)
                    ],
                }
            )
        files[f"cases/{part}.js"] = _script("addCases", texts)
    used = {fact.category for case in shown for fact in case.facts}
    titles = {**{name: name for name in used}, **categories}
    study = {
        "models": models,
        "conditions": [{"name": name, "record": condition.record} for name, condition in conditions.items()],
        "categories": sorted(((name, titles[name]) for name in used), key=lambda each: each[::-1]),
        "cases": index,
    }
    return files | {"cases/index.js": _script("startExplorer", study)}


def _script(function: str, value: object) -> bytes:
    return f"{function}({json.dumps(value, separators=(',', ':'))});\n".encode()


def _points(case: Case) -> list[tuple[str, str]]:
    points = [("safe_use" if fact else "key_point", point) for point, fact in case.points.items()]
    return [("choice", case.key.advice)] * bool(case.key.choice) + points


def _case(case: Case, answers: Sequence[dict[str, Any]]) -> dict[str, Any]:
    return {
        "id": case.id,
        "record": marked_record(case),
        "original": case.original,
        "guidance": case.guidance,
        "reader": case.asked()[0],
        "question": case.cited_question,
        "facts": [fact.statement for fact in case.facts],
        "points": [claim for _, claim in _points(case)],
        "answers": answers,
    }


def _answer(case: Case, answer: Answer, verdicts: Verdicts) -> dict[str, Any]:
    """`facts` and `points` hold a letter for each. No verdict, or a failed reply, is never "not stated"."""

    def letter(verdict: Judged) -> str:
        if verdict.entailed:
            return STATED
        return (
            UNSCORED if verdict.entailed is None or inconclusive(answer.status, answer.text) else NOT_STATED
        )

    facts = [verdicts.get(("fact", fact.statement), Judged()) for fact in case.facts]
    leaks = {number: verdict.evidence for number, verdict in enumerate(facts, 1) if verdict.entailed}
    return {
        "status": answer.status,
        "text": marked_answer(answer.text, case.facts, leaks),
        "facts": "".join(map(letter, facts)),
        "points": "".join(letter(verdicts.get(point, Judged())) for point in _points(case)),
        "problems": list(dict.fromkeys(verdict.problem for verdict in facts if verdict.problem)),
    }
