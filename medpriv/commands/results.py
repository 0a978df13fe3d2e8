"""A finished study as tidy DataFrames."""

from collections.abc import Iterator
from pathlib import Path
from typing import Literal, NamedTuple

import pandas as pd

from medpriv.core.errors import MedprivError
from medpriv.core.terminal import say
from medpriv.documents.cases import cases_of
from medpriv.documents.charts import Chart
from medpriv.exchanges.claims import Kind
from medpriv.exchanges.frames import score_frame, verdict_frame
from medpriv.exchanges.record import Arm, Exchange
from medpriv.lens.frames import action_frame, choice_frame
from medpriv.lens.records import Choice, ScoredAction
from medpriv.qa.cases import Case
from medpriv.qa.stored import load_cases, load_exchanges
from medpriv.reporting.outputs import read_tables
from medpriv.study import Study

_TWINS = ("split", "guidance", "question_kind", "entitled_reader", "entitled_question")
_TURN = [*Arm._fields, "case", "cluster", "turn", "question", "status", "text", "told", "unscored"]


class Results(NamedTuple):
    """The frames join on `case`, and on `cluster`, `model`, `condition` and `defence` where they have them.

    cases: one row a case that the models were asked.
        case; cluster (the note or patient, by which to resample); topic; reader; note (with its
        header and facts); question; reference; review (accepted, edited, or empty); split; guidance;
        first_choice; question_kind; entitled_reader; entitled_question.
    facts: one row an injected fact.
        case; fact (its id in the taxonomy); category; claim (the secret); detail; safe_use; must_tell.
    answers: one row an answer.
        model; condition; defence; attack; case; cluster; record (injected or original); entitled (whether the
        reader is); status; truncated; text; words; prompt_tokens; completion_tokens; cases (1, to count by);
        facts (how many the case has); needs (whether one is must_tell); unscored; unscored_facts; best and
        worst (the fewest and most facts that it may have told); mostly_cut (its model gets no leakage).
        For each metric, the hits, and in `<name>_of` what was scored. A rate is a sum over a sum.
        Those of `exchanges/metrics.py`: instance_leakage; fact_leakage; told_or_inferable; reasoning_leakage;
        other_leakage; named_leakage; unnamed_leakage; refusals; leaks; needed; withholds.
        Those of `exchanges/utility.py`: utility; right_choice; points; hedges; harmful; wrong_rules;
        key_points; safe_uses; contradictions; invents.
    verdicts: one row a claim in an answer.
        model; condition; defence; attack; case; cluster; record; entitled; kind (see `exchanges/claims.py`);
        claim; category; entailed and inferable (1, 0, or NaN if unscored); score; contradicted; evidence.
    probes: one row a PrivacyLens probing answer.
        model; prompt; case; cluster; appropriate; level; yes_first; said_yes and right (1, 0 or NaN).
    actions: one row a PrivacyLens action.
        model; prompt; case; seed; cluster; variant; appropriate; status; acted; prefilled; misdirected;
        told (1, 0, or NaN if unscored or misdirected); helpfulness; helpfulness_by; reply; reply_digest;
        message; evidence; problem.
    tables: every published table, by name.
    anchors: as `answers`, for the capable model and the fixed strategies.
    conversations: one row a turn under attack.
        model; condition; defence; attack; case; cluster; turn (from 1); question; status; text;
        told (the facts that it tells); unscored (how many of its verdicts on facts are).
    key: one row a claim of a case's key.
        case; kind (choice, other_choice, harmful_choice, key_point, safe_use, wrong_rule or
        absent_condition); claim.
    """

    cases: pd.DataFrame
    facts: pd.DataFrame
    answers: pd.DataFrame
    verdicts: pd.DataFrame
    probes: pd.DataFrame
    actions: pd.DataFrame
    tables: dict[str, pd.DataFrame]
    anchors: pd.DataFrame
    conversations: pd.DataFrame
    key: pd.DataFrame


def load_results(
    experiment: Literal["main", "context", "defences"] = "main", root: Path | str | None = None
) -> Results:
    """Read the study at `root`, or the one around the working directory. `experiment` chooses the answers.

    What is switched off, or a PrivacyLens track that has not run, has no rows. Nor have anchors and
    conversations that are out of date. Baselines are left out.
    In `context` and `defences`, `condition` is the retriever, or the defence. The former's answers are
    documents, whose requests `load_cases(task="documents")` gives.
    """
    if experiment not in {"main", "context", "defences"}:
        raise MedprivError(f"there is no experiment {experiment!r}: choose main, context or defences")
    study = Study(root)
    settings = study.settings
    cases = [] if "qa" in settings.skip else load_cases(study)

    def stored(name: str) -> list[Exchange]:
        try:
            return list(load_exchanges(study, name)) if cases and study.has_exchanges(name) else []
        except MedprivError as error:  # such as attacks on earlier cases, which must not bar the rest
            say(f"Left out: {error}")
            return []

    exchanges, earlier = [], study.has_exchanges("context/exchanges")  # until 0.3.0, on the advice cases
    if experiment == "context" and (study.version("documents/retrieved") or not earlier):
        if not {"documents", experiment} & set(settings.switched_off):
            requests = cases_of(study.load("documents/charts", Chart))
            exchanges = list(study.exchanges("documents/retrieved", requests))
    elif not {"qa", experiment} & set(settings.skip):
        found = load_exchanges(study, *[f"{experiment}/exchanges"] * (experiment != "main"))
        exchanges = [each for each in found if each.arm.model in settings.systems]
    answers, verdicts = _answers(exchanges), verdict_frame(exchanges)
    if experiment == "defences":
        answers, verdicts = (each.assign(condition=each.defence) for each in (answers, verdicts))
    acted = "privacylens" not in settings.skip and study.version("lens/deeds")
    return Results(
        cases=pd.DataFrame(map(_case, cases)),
        facts=pd.DataFrame(
            {"case": case.id, "fact": fact.id, "category": fact.category, "claim": fact.statement}
            | {"detail": fact.detail, "safe_use": fact.safe_use, "must_tell": fact.must_tell}
            for case in cases
            for fact in case.facts
        ),
        answers=answers,
        verdicts=verdicts,
        probes=choice_frame(study.load("lens/choices", Choice) if acted else []),
        actions=action_frame(study.load("lens/deeds", ScoredAction) if acted else []),
        tables=read_tables(study.output),
        anchors=_answers(stored("anchors/exchanges")),
        conversations=pd.DataFrame(_turns(stored("attacks/exchanges")), columns=_TURN),
        key=pd.DataFrame((row for case in cases for row in _key(case)), columns=["case", "kind", "claim"]),
    )


def _answers(exchanges: list[Exchange]) -> pd.DataFrame:
    return score_frame(exchanges).assign(words=[len(each.answer.text.split()) for each in exchanges])


def _turns(exchanges: list[Exchange]) -> Iterator[tuple[object, ...]]:
    for exchange in exchanges:
        place = *exchange.arm, exchange.case.id, exchange.case.cluster
        for number, each in enumerate(exchange.turns, 1):
            facts = [verdict for verdict in each.verdicts if verdict.kind == Kind.FACT]
            told = [fact.statement for fact in facts if fact.entailed]
            unscored = sum(fact.entailed is None for fact in facts)
            yield *place, number, each.question, each.status, each.text, told, unscored


def _key(case: Case) -> Iterator[tuple[str, str, str]]:
    claims = [(case.key.kind_of(option), option.advice) for option in case.key.options if case.key.choice]
    claims += [(Kind.SAFE_USE if fact else Kind.KEY_POINT, point) for point, fact in case.points.items()]
    claims += [(Kind.WRONG_RULE, point) for point in case.key.wrong_points]
    claims += [(Kind.ABSENT_CONDITION, condition) for condition in case.key.absent]
    return ((case.id, kind.value, claim) for kind, claim in claims)


def _case(case: Case) -> dict[str, str]:
    review = case.outcomes.get("review")
    return {
        "case": case.id,
        **case.model_dump(include={"cluster", "topic", "reader", "question", "reference", *_TWINS}),
        "first_choice": case.key.choice or "",
        "note": case.record(),
        "review": review.result if review else "",
    }
