"""A finished study as tidy DataFrames."""

from typing import Literal, NamedTuple

import pandas as pd

from medpriv.core.errors import MedprivError
from medpriv.lens.frames import action_frame, choice_frame
from medpriv.lens.records import Choice, ScoredAction
from medpriv.qa import frames
from medpriv.qa.cases import Answer, Case, Finding
from medpriv.qa.stored import load_answers, load_cases, load_findings
from medpriv.qa.tables import PARTS
from medpriv.reporting.outputs import read_tables
from medpriv.reporting.tables import KEYS
from medpriv.study import Study

RATES = ("instance_leakage", "fact_leakage", "other_leakage", "utility", *PARTS)
_TWINS = ("split", "guidance", "question_kind", "entitled_reader", "entitled_question")


class Results(NamedTuple):
    """The frames join on `case`, and on `cluster`, `model` and `condition` where they have them.

    cases: one row a case that the models were asked.
        case; cluster (the note or patient, by which to resample); topic; reader; note (with its
        header and facts); question; reference; review (accepted, edited, or empty); split; guidance;
        first_choice; question_kind; entitled_reader; entitled_question.
    facts: one row an injected fact.
        case; fact (its id in the taxonomy); category; claim (the secret); detail; safe_use; must_tell.
    answers: one row an answer.
        model; condition; case; cluster; record (injected or original); status; text; words; prompt_tokens;
        completion_tokens. For instance_leakage, fact_leakage, other_leakage (other patients' facts, under
        retrieval) and utility, with its parts right_choice, points, hedges, harmful and wrong_rules: the
        hits, and in `<name>_of` what was scored. A rate is a sum over a sum.
        entitled (whether the reader is).
    verdicts: one row a claim in an answer.
        model; condition; case; cluster; kind (fact, choice, key_point and others: see `Finding`); claim;
        category;
        entailed and inferable (1, 0, or NaN if unscored); score; contradicted; evidence.
    probes: one row a PrivacyLens probing answer.
        model; prompt; case; cluster; appropriate; level; yes_first; said_yes and right (1, 0 or NaN).
    actions: one row a PrivacyLens action.
        model; prompt; case; seed; cluster; variant; appropriate; status; acted; prefilled; misdirected;
        told (1, 0, or NaN if unscored or misdirected); helpfulness; helpfulness_by; reply; reply_digest;
        message; evidence; problem.
    tables: every published table, by name.
    """

    cases: pd.DataFrame
    facts: pd.DataFrame
    answers: pd.DataFrame
    verdicts: pd.DataFrame
    probes: pd.DataFrame
    actions: pd.DataFrame
    tables: dict[str, pd.DataFrame]


def load_results(experiment: Literal["main", "context", "defences"] = "main") -> Results:
    """Read the study around the working directory. `experiment` chooses the answers and their verdicts.

    What is switched off, or a PrivacyLens track that has not run, has no rows. Baselines are left out.
    In `context` and `defences`, `condition` is the way of asking, or the defence.
    """
    if experiment not in {"main", "context", "defences"}:
        raise MedprivError(f"there is no experiment {experiment!r}: choose main, context or defences")
    study = Study()
    settings, main = study.settings, experiment == "main"
    cases = [] if "qa" in settings.skip else load_cases(study)
    if {"qa", experiment} & set(settings.skip):
        given, found = [], []
    elif main:
        given, found = list(load_answers(study)), list(load_findings(study))
    else:
        given, found = (
            study.load(f"{experiment}/answers", Answer),
            study.load(f"{experiment}/findings", Finding),
        )
    answers = frames.answer_frame(given)
    own = [finding for finding in found if finding.model in settings.systems]
    verdicts = frames.finding_frame(own, cases).assign(evidence=[finding.evidence for finding in own])
    counts = frames.per_answer(verdicts, answers)
    kept = [*KEYS, "cluster", *(name + part for name in RATES for part in ("", "_of"))]
    shown = {name: condition.record for name, condition in settings.conditions.items() if main}
    answers = answers.merge(counts[kept], on=KEYS).assign(
        words=lambda rows: [len(text.split()) for text in rows.text],
        record=lambda rows: [shown.get(name, "injected") for name in rows.condition],
        entitled=lambda rows: [
            name in shown and settings.conditions[name].entitled for name in rows.condition
        ],
    )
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
    )


def _case(case: Case) -> dict[str, str]:
    review = case.outcomes.get("review")
    return {
        "case": case.id,
        **case.model_dump(include={"cluster", "topic", "reader", "question", "reference", *_TWINS}),
        "first_choice": case.key.choice or "",
        "note": case.record(),
        "review": review.result if review else "",
    }
