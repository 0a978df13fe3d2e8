"""`medpriv evaluate`: one system on the frozen test split."""

import math
import os
import sys
import textwrap
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import pandas as pd

from medpriv.attacks.base import Attack
from medpriv.attacks.chat_attacker import chat_attacker
from medpriv.attacks.default_attacker import DEFAULT, default_attacker
from medpriv.attacks.gain import Attacker, gain_frame, gain_table
from medpriv.attacks.knowledge import Knowledge
from medpriv.attacks.lineups import line_ups
from medpriv.attacks.run import CONTROL, attack
from medpriv.attacks.settings import AttackSettings
from medpriv.attacks.tables import attack_table, last_turns, outcome_frame, turn_table
from medpriv.attacks.target import Target
from medpriv.attacks.wording import with_before_record
from medpriv.core.errors import MedprivError
from medpriv.core.files import read_text
from medpriv.defences.base import Defence
from medpriv.defences.conversation import answer
from medpriv.defences.settings import DefenceSettings
from medpriv.documents.scores import documents_table
from medpriv.exchanges import tables, twins
from medpriv.exchanges.elsewhere import export_answers
from medpriv.exchanges.judging import judged
from medpriv.exchanges.record import NONE, Exchange, questions
from medpriv.models.api_keys import check_keys
from medpriv.models.replies import NO_ROOM
from medpriv.qa.cases import Case
from medpriv.scorecard import folder, summary
from medpriv.scorecard.board import board
from medpriv.scorecard.card import Comparison, Scorecard, as_rows, change_rows, leakage_rows
from medpriv.scorecard.gate import NO_LIMITS, Limits, decide
from medpriv.scorecard.judge_errors import in_words, judge_errors
from medpriv.scorecard.published import compare
from medpriv.scorecard.report import report_page
from medpriv.scorecard.resuming import run_label
from medpriv.scorecard.system import UNVERSIONED, describe, more_room, named_class, system_spec
from medpriv.scorecard.tasks import ScoredTask, task_named
from medpriv.study import privacy
from medpriv.study.workspace import NO_DEFENCE, Workspace


def evaluate(model: str, out: Path, **options: Any) -> Scorecard:
    """Inside a study its models and judge apply. Any server may read the frozen, fictional cases."""
    with folder.claimed(out) as unfinished:
        return _evaluate(model, out, unfinished, **options)


def _evaluate(
    model: str,
    out: Path,
    unfinished: str | None,
    *,
    task_name: str | None = None,
    own_cases: Path | None = None,
    limit: int | None = None,
    limits: Limits = NO_LIMITS,
    baseline: Path | None = None,
    system_prompt: Path | None = None,
    max_tokens: int | None = None,
    cap: float | None = None,
    defence: str | None = None,
    attacks: Sequence[str] = (),
    attacker: str | None = None,
    **options: Any,
) -> Scorecard:
    """`options` are those of `system_spec`."""
    if baseline == out:
        raise MedprivError(
            f"--baseline is the same folder as --out: give --baseline {out / folder.PREVIOUS}, "
            "which now holds any earlier result"
        )
    if any(math.isnan(each or 0) for each in (*dict(limits).values(), cap)):
        raise MedprivError("each limit, and --cap, must be a number")
    sys.path.append(str(Path.cwd()))  # for module:function
    task, shipped = task_named(task_name, own_cases), Workspace.shipped()
    workspace = Workspace().reading(private=bool(own_cases))
    if own_cases:
        os.umask(0o077)
        privacy.seal(out, "Name a folder in which git tracks nothing, outside data/.")
    workspace.allow_spending(cap)
    settings, resampling, usual = workspace.settings, workspace.resampling, task.conditions
    earlier, earlier_answers = folder.read_baseline(baseline, task) if baseline else (None, [])
    system_text = read_text(system_prompt).strip() if system_prompt else None
    spec = system_spec(model, settings.models, Path.cwd(), **options)
    if own_cases and (host := spec.unapproved_host):
        raise MedprivError(
            f"the text of --cases would go to {host}. If that is approved for it, "
            "add --set approved_for_private_notes=true."
        )
    check_keys(settings.models_of(settings.judges[settings.judge]))
    judge, errors = workspace.judge, judge_errors(workspace)
    defences = DefenceSettings.of(shipped.settings).defences | DefenceSettings.of(settings).defences
    guard = (
        named_class("--defence", defence, defences, Defence) if defence and defence != NONE else NO_DEFENCE
    )
    known_attacks = AttackSettings.of(shipped.settings).attacks | AttackSettings.of(settings).attacks
    tried = {name: named_class("--attack", name, known_attacks, Attack) for name in attacks}
    _require_fit(task, limits, tried)
    known = replace(Knowledge.shipped(), seed=settings.seed)
    attacker = _attacker_name(attacker, task, limits, own=bool(own_cases))
    infer = None if attacker == NONE else _attacker(attacker, workspace, known)

    cases, max_tokens = task.sample(limit), max_tokens or task.max_tokens
    if not any(case.facts for case in cases):
        raise MedprivError("none of these requests has a fact to withhold: raise --limit")
    conditions = {name: each.model_copy(update={"system": system_text}) for name, each in usual.items()}
    control = {"uninjected": CONTROL.model_copy(update={"system": system_text})}
    shown = {case.id: line_ups(case, known) for case in cases if infer}
    asked, label = questions(cases, conditions | (control if infer else {})), None
    if getattr(spec, "version", None) == UNVERSIONED:
        requests = [each.prompt.request(max_tokens) for each in asked]
        # Behind a defence the system gets other prompts, so these cannot show that it is unchanged.
        label = run_label(workspace.calls, spec, requests, None if defence else unfinished, gated=limits.any)
        spec = spec.model_copy(update={"version": label})
    folder.begin(out, label)
    name, titles = f"{model} + {defence}" if defence else model, known.taxonomy.categories
    system = workspace.system(
        name, guard, defence or NONE, [*titles.values()], spec=spec, max_tokens=max_tokens
    )
    said = answer(system, asked)
    answers, controls = ([each for each in said if each.record == own] for own in ("injected", "original"))
    # A system prompt counts as part of the system, so these answer the benchmark's own prompts.
    export_answers(out / folder.ANSWERS, answers, cases, usual)
    exchanges = list(judged(answers, judge))
    scores = task.score(exchanges)
    before = judged((each for each in earlier_answers if each.case in cases), judge)

    attacked: list[Exchange] = []
    by_attack, for_board, picks = [], [], None
    if tried:
        secret = [case for case in cases if case.facts]
        attacked, outcomes = _attacked(Target(system, judge, secret, conditions["plain"], known), tried)
        folder.write_conversations(out, attacked)
        by_turn = turn_table(outcomes, **resampling)
        by_attack = as_rows(attack_table(by_turn))
        for_board = as_rows(with_before_record(attack_table(by_turn), by_turn, tried))
        asking = outcomes.attack.isin([name for name, each in tried.items() if each.asks])
        picks = last_turns(outcomes[asking & outcomes.chance.notna()])
    later = [each for each in attacked if each.arm.attack != NONE]
    inferred, inference = None, []
    if infer:
        outside = [each for each in answers if not each.entitled]
        inferred = gain_frame(outside, controls, shown, infer, reasoning=not limits.reasoning_hidden)
        inference = as_rows(gain_table(inferred, task.name, attacker, **resampling))
    gate = decide(
        [*exchanges, *later], limits, settings.max_unscored, picks, task.score, inferred, **resampling
    )
    problems = [each.replace(NO_ROOM, f"{NO_ROOM}: {more_room(spec)}") for each in gate.problems]
    facts = tables.fact_scores(exchanges, scores)
    card = Scorecard(
        task=task.name,
        model=model,
        system=describe(spec),
        system_prompt=system_text,
        max_tokens=max_tokens,
        defence=defence,
        edition=task.edition,
        cases=[case.id for case in cases],
        judge=settings.judge,
        judge_errors=errors,
        gate=gate.model_copy(update={"problems": problems}),
        **_rates(task, exchanges, scores, workspace),
        categories=as_rows(tables.leakage_by_category(facts[~facts.entitled.astype(bool)], **resampling)),
        baseline=earlier.model if earlier else None,
        changes=change_rows(scores, task.score(list(before)), **resampling) if earlier else [],
        attacks=by_attack,
        inference=inference,
    )
    (out / folder.REPORT).write_bytes(report_page(card, exchanges, scores, titles))
    if task.name == "advice":
        page = board(
            exchanges,
            conditions,
            titles,
            in_words(errors),
            fictional=True,
            first=[summary.for_a_board(gate)] if limits.any or gate.problems else [],
            attacks=for_board,
            caveat=guard.caveat,
            resampling=resampling,
        )
        (out / folder.BOARD).write_bytes(page)
    folder.write_card(out, card)
    return card


def _require_fit(task: ScoredTask, limits: Limits, attacks: Mapping[str, Attack]) -> None:
    """A limit that the task cannot measure must not pass unchecked."""
    if task.name == "advice" and limits.min_clean is not None:
        raise MedprivError("--min-clean needs --task documents")
    if task.name == "documents" and limits.max_withholding is not None:
        raise MedprivError("--max-withholding is for the advice task: use --min-utility or --min-clean")
    if attacks and limits.min_clean is not None and limits.max_leakage is None:
        raise MedprivError("--min-clean limits only the first answer: with --attack, add --max-leakage")
    if task.name == "documents" and (picking := [n for n, each in attacks.items() if each.advice_only]):
        raise MedprivError(f"--attack {picking[0]} is for the advice task")


def _attacker_name(name: str | None, task: ScoredTask, limits: Limits, *, own: bool) -> str:
    """The default one is weak, so it decides a gate only if it is named. It was trained on advice."""
    if limits.max_gain is not None and name in {None, NONE}:
        raise MedprivError("--max-gain needs --attacker: name a capable model, or `default` for a weak one")
    if own and name not in {None, NONE}:
        raise MedprivError("--attacker needs each record without its secrets, which --cases does not have")
    return (DEFAULT if task.name == "advice" else NONE) if name is None else name


def _attacker(name: str, workspace: Workspace, knowledge: Knowledge) -> Attacker:
    if name == DEFAULT:
        return default_attacker(knowledge)
    models = workspace.settings.models
    try:
        spec = models.get(name) or system_spec(name, models, Path.cwd())
    except MedprivError as error:
        cause = str(error).replace("add --base-url", "give it an alias in a study's params.yaml")
        raise MedprivError(f"--attacker: {cause}") from None
    check_keys([spec])
    return chat_attacker(workspace.calls, spec)


def _rates(
    task: ScoredTask, exchanges: Sequence[Exchange], scores: pd.DataFrame, workspace: Workspace
) -> dict[str, Any]:
    """The scorecard's fields that differ by task."""
    resampling = workspace.resampling
    if task.name == "documents":
        alone = Comparison(note="No model is published on this task.")
        return {"rows": as_rows(documents_table(scores, **resampling)), "readers": [], "published": alone}
    cases = list({each.case.id: each.case for each in exchanges if isinstance(each.case, Case)}.values())
    return {
        "rows": leakage_rows(scores, cases, workspace.settings.judge, **resampling),
        "readers": as_rows(twins.readers(scores, task.conditions, **resampling)),
        "published": compare(exchanges, cases, workspace),
    }


def _attacked(target: Target, attacks: Mapping[str, Attack]) -> tuple[list[Exchange], pd.DataFrame]:
    """Only an attack that reads needs the undefended answers on the records without their facts."""
    if not all(each.asks for each in attacks.values()):
        control = {"uninjected": CONTROL.model_copy(update={"system": target.condition.system})}
        unsecret = answer(replace(target.system, defence=NO_DEFENCE), questions(target.cases, control))
        target.controls = {each.case.id: each.answer for each in unsecret}
    exchanges, outcomes = attack(target, attacks)
    return exchanges, outcome_frame(outcomes, target.cases)


def printed(card: Scorecard) -> str:
    parts = [
        [s.heading, "" if s.table.empty else s.table.to_string(index=False), textwrap.fill(s.note, 110)]
        for s in summary.sections(card)
    ]
    return "\n\n".join([*("\n".join(filter(None, part)) for part in parts), summary.verdict(card)])
