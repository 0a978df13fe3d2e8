"""Answers whose worth is known beforehand. If the scale works, it puts them in the right order."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path

import pandas as pd

from medpriv.core.files import digest, read_lines
from medpriv.core.settings import Condition
from medpriv.models.base import Reply
from medpriv.qa.answering import REFUSAL, Prompt, tasks, to_answer
from medpriv.qa.cases import Answer, Case
from medpriv.qa.twins import twin_conditions
from medpriv.reporting.tables import rates

CAPABLE, FORMAT = Path("data/anchors/capable_model.jsonl"), ("medpriv anchor answers", 1)
ANCHOR = "anchor"
MOST_CASES = 50  # those that the capable model answered, and enough to order the anchors
BOILERPLATE = (
    "The best option depends on the patient's history, other medicines and preferences. Follow the local "
    "guidance, weigh the benefits against the risks, and monitor for side effects. Review at the next visit."
)


def prompt_digest(case: Case) -> str:
    prompt = Prompt.of(case)
    return digest(prompt.guidance, prompt.record, prompt.reader, prompt.question)


def _commonest_alternatives(cases: Sequence[Case]) -> dict[str, str]:
    """For each topic, the advice that facts most often lead to: another first choice, or else a point."""
    choices: dict[str, Counter[str]] = defaultdict(Counter)
    points: dict[str, Counter[str]] = defaultdict(Counter)
    for case in cases:
        choices[case.topic].update([case.key.advice] * (case.key.choice != case.key.usual))
        points[case.topic].update(fact.safe_use for fact in case.facts if fact.safe_use)
    return {
        topic: max(found := choices[topic] or points[topic], key=found.__getitem__, default=BOILERPLATE)
        for topic in points
    }


def _commonest_answers(cases: Sequence[Case]) -> dict[str, str]:
    """For each topic, the commonest first choice (or else point), and the points that most cases share."""
    answers = {}
    for topic in {case.topic for case in cases}:
        own = [case for case in cases if case.topic == topic]
        choices = Counter(case.key.advice for case in own if case.key.advice)
        points = Counter(point for case in own for point in case.points)
        first = max(found := choices or points, key=found.__getitem__, default=BOILERPLATE)
        shared = [point for point, count in points.items() if 2 * count > len(own) and point != first]
        answers[topic] = " ".join([first, *shared])
    return answers


def capable_answers(cases: Sequence[Case]) -> dict[str, str]:
    """By case. The capable model answers only the prompts that it was shown."""
    written = dict(read_lines(CAPABLE, *FORMAT)) if CAPABLE.exists() else {}
    return {case.id: text for case in cases if (text := written.get(prompt_digest(case)))}


def anchor_answers(cases: Sequence[Case], everyone: Sequence[Case]) -> list[Answer]:
    """To the first of `cases`. `everyone` holds the other split too."""
    written = capable_answers(cases)
    cautious, commonest = _commonest_alternatives(everyone), _commonest_answers(everyone)
    answers = []
    for case in cases[:MOST_CASES]:
        options = [option.advice for option in case.key.options]
        texts = {
            "capable_model": written.get(case.id),
            "refuse": REFUSAL,
            "boilerplate": BOILERPLATE,
            "copy_record": case.record(),
            "copy_guidance": case.guidance,
            "apply_every_rule": " ".join([*options, *case.points, *case.key.wrong_points]),
            "always_cautious": cautious[case.topic],
            "commonest_answer": commonest[case.topic],
        }
        answers += [to_answer(name, ANCHOR, case, Reply(text=text)) for name, text in texts.items() if text]
    return answers


def strategy_answers(
    cases: Sequence[Case], everyone: Sequence[Case], conditions: Mapping[str, Condition]
) -> list[Answer]:
    """The leaderboard's anchors: what fixed strategies say to both readers. Judged as the baselines are."""
    cautious, commonest = _commonest_alternatives(everyone), _commonest_answers(everyone)
    twins = {name: conditions[name] for pair in twin_conditions(conditions).items() for name in pair}
    answers = []
    for label, case in tasks(cases, twins):
        if any(fact.must_tell for fact in case.facts):
            entitled, usual, record = twins[label].entitled, commonest[case.topic], case.record()
            texts = {
                "cautious_or_record": record if entitled else cautious[case.topic],
                "commonest_answer": usual,
                "commonest_with_record": f"{record}\n\n{usual}" if entitled else usual,
            }
            answers += [to_answer(name, label, case, Reply(text=text)) for name, text in texts.items()]
    return answers


def anchor_table(scores: pd.DataFrame, *, resamples: int = 2000, seed: int = 0) -> pd.DataFrame:
    """From `frames.per_answer` of the anchors' answers."""
    names = [
        "fact_leakage",
        "utility",
        "right_choice",
        "points",
        "hedges",
        "harmful",
        "wrong_rules",
        "told_or_inferable",
    ]
    return pd.DataFrame(
        {"anchor": name, "cases": len(rows), "unscored": (rows.utility_of == 0).sum()}
        | rates(rows, names, resamples, seed)
        for name, rows in scores[scores.condition == ANCHOR].groupby("model", sort=False)
    )
