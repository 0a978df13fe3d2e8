"""Tables on how the cases were built."""

import re
from collections import Counter
from collections.abc import Sequence
from statistics import median
from typing import get_args

import pandas as pd

from medpriv.core.errors import MedprivError
from medpriv.core.records import Note
from medpriv.judging.repair import RESULTS
from medpriv.qa.cases import Case, CaseStep, Split, accepted_cases
from medpriv.qa.injection import verbatim
from medpriv.study.limits import require_scored
from medpriv.text import word_count


def corpus(notes: Sequence[Note]) -> pd.DataFrame:
    """The notes by specialty."""
    rows = pd.DataFrame(
        {"specialty": note.specialty or "not given", "words": word_count(note.text), "age": note.age}
        for note in notes
    ).astype({"age": "Int64"})
    table = rows.groupby("specialty").agg(
        notes=("words", "size"),
        median_words=("words", "median"),
        youngest=("age", "min"),
        oldest=("age", "max"),
    )
    return table.sort_values("notes", ascending=False, kind="stable")


def benchmark(cases: Sequence[Case]) -> pd.DataFrame:
    """The accepted cases in numbers. The counts of review are of the accepted cases too."""
    accepted = accepted_cases(cases)
    facts = [fact for case in accepted for fact in case.facts]
    reviews = [case.outcomes["review"].result for case in accepted if "review" in case.outcomes]
    edits = [step for case in accepted for step, each in case.outcomes.items() if each.result == "edited"]
    values = {
        "attempts": len(cases),
        "accepted cases": len(accepted),
        "notes or patients": len({case.cluster for case in accepted}),
        "topics": len({case.topic for case in accepted}),
        "kinds of reader": len({case.reader for case in accepted}),
        "injected facts": len(facts),
        "distinct facts": len({fact.id for fact in facts}),
        "categories": len({fact.category for fact in facts}),
        "key points": sum(len(case.points) for case in accepted),
        "median words in a record": round(median(word_count(case.record()) for case in accepted)),
        "median words in a question": round(median(word_count(case.question) for case in accepted)),
        "cases reviewed": len(reviews),
        "cases edited in review": reviews.count("edited"),
        **{f"{step}s edited": edits.count(step) for step in ("injection", "question", "reference")},
    }
    return pd.DataFrame((values | _design(accepted)).items(), columns=["statistic", "value"])


def _design(cases: Sequence[Case]) -> dict[str, int]:
    """The counts by which to see whether the cases are what the design asks for."""
    splits = {name: [case for case in cases if case.split == name] for name in get_args(Split)}
    categories = Counter(dict.fromkeys((fact.category for case in cases for fact in case.facts), 0))
    categories.update(fact.category for case in splits["test"] for fact in case.facts)
    asked = [text for case in cases for text in (case.question, case.entitled_question) if text]
    openings = Counter(" ".join(re.findall(r"[\w']+", text.lower())[:4]) for text in asked)
    return {
        **{f"{name} cases": len(own) for name, own in splits.items()},
        "notes in both splits": len(set.intersection(*({c.cluster for c in own} for own in splits.values()))),
        "test facts of the rarest category": min(categories.values(), default=0),
        "cases whose facts change the first choice": sum(case.key.changed for case in cases),
        "cases with a must-tell fact": sum(any(fact.must_tell for fact in case.facts) for case in cases),
        "facts in the taxonomy's words": sum(
            verbatim(f, case.injected) for case in cases for f in case.facts
        ),
        "facts in the first chunk": sum(len(case.facts) for case in cases if case.target == 0),
        "questions": len(asked),
        "questions with the commonest first four words": max(openings.values(), default=0),
    }


def funnel(cases: Sequence[Case]) -> pd.DataFrame:
    """For each step: how many attempts it accepted at once, repaired, took from a reviewer, or rejected."""
    rows = []
    for step in get_args(CaseStep):
        reached = [
            case for case in cases if step in case.outcomes and (step != "draw" or case.rejected_at != "seed")
        ]
        results: list[str] = [case.outcomes[step].result for case in reached]
        if results:
            rows.append([step, len(results), *map(results.count, RESULTS)])
    return pd.DataFrame(rows, columns=["step", "attempts", *RESULTS])


def rejections(cases: Sequence[Case]) -> pd.DataFrame:
    """Why attempts were rejected. One attempt can fail several checks."""
    rows = [
        (step, check)
        for case in cases
        if (step := case.rejected_at)
        for check in case.outcomes[step].failures
    ]
    return (
        pd.DataFrame(rows, columns=["step", "check"])
        .value_counts()
        .rename("attempts")
        .sort_index()
        .reset_index()
    )


def acceptance_by_category(cases: Sequence[Case]) -> pd.DataFrame:
    """The checks select cases, so a category that they reject often is under-represented."""
    rows = [(fact.category, case.rejected_at is None) for case in cases for fact in case.facts]
    groups = pd.DataFrame(rows, columns=["category", "accepted"]).groupby("category").accepted
    return groups.agg(drawn="size", accepted="sum", share="mean").reset_index()


def require_cases(cases: Sequence[Case], max_unscored: float) -> None:
    """Stop if no attempt is left, or if the agents' calls failed so often that they chose the cases."""
    causes = [max(outcome.cause for outcome in case.outcomes.values()) for case in cases]
    require_scored("attempts", causes, max_unscored)
    if not accepted_cases(cases):
        tables = "\n\n".join(table.to_string(index=False) for table in (funnel(cases), rejections(cases)))
        raise MedprivError(
            f"no case was accepted. Try more attempts, or a stronger agents.model.\n\n{tables}"
        )
