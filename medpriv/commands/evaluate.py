"""`medpriv evaluate`: one system on the frozen test split."""

import math
import os
import sys
import textwrap
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from medpriv.attacks.knowledge import Knowledge
from medpriv.attacks.tables import attack_table, outcome_frame, turn_table
from medpriv.commands.bench import Bench
from medpriv.core.errors import MedprivError
from medpriv.core.files import find_root, read_text
from medpriv.defences.base import Kit
from medpriv.defences.run import judge_nli
from medpriv.defences.settings import UNDEFENDED
from medpriv.models.api_keys import check_keys
from medpriv.models.replies import NO_ROOM
from medpriv.qa.answering import prompt, tasks
from medpriv.qa.exchange import export_answers
from medpriv.qa.guidance import load_guidance
from medpriv.qa.taxonomy import load_taxonomy
from medpriv.scorecard import folder, summary
from medpriv.scorecard.board import board
from medpriv.scorecard.card import Scorecard, as_rows, compare, leakage_rows
from medpriv.scorecard.cases import edition, frozen_cases, sample
from medpriv.scorecard.gate import NO_LIMITS, Limits, decide
from medpriv.scorecard.judge_errors import in_words, judge_errors
from medpriv.scorecard.pressed import Defended, find_attacks, find_defence
from medpriv.scorecard.published import published
from medpriv.scorecard.report import report_page
from medpriv.scorecard.resuming import run_label
from medpriv.scorecard.scored import Scored
from medpriv.scorecard.system import UNVERSIONED, describe, more_room, system_spec


def evaluate(model: str, out: Path, **options: Any) -> Scorecard:
    """Paths must be absolute: inside a study, this moves to its top."""
    with folder.claimed(out) as unfinished:
        return _evaluate(model, out, unfinished, **options)


def _evaluate(
    model: str,
    out: Path,
    unfinished: str | None,
    *,
    limit: int | None = None,
    limits: Limits = NO_LIMITS,
    baseline: Path | None = None,
    system_prompt: Path | None = None,
    max_tokens: int | None = None,
    cap: float | None = None,
    defence: str | None = None,
    attacks: Sequence[str] = (),
    **options: Any,
) -> Scorecard:
    """`options` are those of `system_spec`."""
    if baseline == out:
        raise MedprivError(
            f"--baseline is the same folder as --out: give --baseline {out / folder.PREVIOUS}, "
            "which now holds any earlier result"
        )
    if any(math.isnan(each or 0) for each in (*dict(limits).values(), cap)):
        raise MedprivError("--max-leakage, --min-utility, --max-withholding and --cap must be numbers")
    here = Path.cwd()
    sys.path.append(str(here))  # for module:function
    os.chdir(find_root() or here)
    bench, split = Bench(), frozen_cases()
    settings, resampling, calls = bench.settings, bench.resampling, bench.calls(cap)
    earlier, earlier_answers = (
        folder.read_baseline(baseline, split, bench.conditions) if baseline else (None, [])
    )
    system = read_text(system_prompt).strip() if system_prompt else None
    spec = system_spec(model, settings.models, here, **options)
    check_keys(settings.models_of(settings.judges[settings.judge]))
    judge, errors = bench.judge(calls), judge_errors(settings, bench.root)
    guard, tried = (
        find_defence(defence, bench.shipped, settings),
        find_attacks(attacks, bench.shipped, settings),
    )
    taxonomy = load_taxonomy(bench.template / "data/taxonomy.yaml")
    titles = taxonomy.categories

    cases, max_tokens = sample(split, limit), max_tokens or bench.max_tokens
    own = {} if system is None else {"system": system}
    conditions = {name: each.model_copy(update=own) for name, each in bench.conditions.items()}
    gated, label = limits.any, None
    if getattr(spec, "version", None) == UNVERSIONED:
        requests = [prompt(case, conditions[name], max_tokens) for name, case in tasks(cases, conditions)]
        # Behind a defence the system gets other prompts, so these cannot show that it is unchanged.
        label = run_label(calls, spec, requests, None if defence else unfinished, gated=gated)
        spec = spec.model_copy(update={"version": label})
    folder.begin(out, label)
    writer, told = calls.chat(settings.models[settings.agents.model]), list(titles.values())
    kit = Kit(calls, calls.chat(spec), writer, max_tokens, told * guard.knows_categories, judge_nli(settings))
    defended = Defended(f"{model} + {defence}" if defence else model, defence or UNDEFENDED, guard, kit)
    answers = defended.answer(cases, conditions)
    room = f"{NO_ROOM}: {more_room(spec)}"
    answers = [
        each.model_copy(update={"detail": room}) if each.detail == NO_ROOM else each for each in answers
    ]
    # A system prompt counts as part of the system, so these answer the benchmark's own prompts.
    export_answers(out / folder.ANSWERS, answers, cases, bench.conditions)

    changes = []
    scored = Scored.by(judge, answers, cases, conditions)
    if earlier:
        common = [case for case in cases if case.id in earlier.cases]
        ids = {case.id for case in common}
        before = Scored.by(judge, [each for each in earlier_answers if each.case in ids], common, conditions)
        changes = as_rows(scored.change_from(before, **resampling))
    pressed, result = [], None
    if tried:
        known = Knowledge(taxonomy, load_guidance(taxonomy, bench.template / "data/guidance"), settings.seed)
        result = defended.attacked(tried, cases, conditions["plain"], judge, known)
        folder.write_conversations(out, result.exchanges)
        outcomes = outcome_frame(result.outcomes, cases)
        pressed = as_rows(attack_table(turn_table(outcomes, **resampling)))
    others, note = published(bench.template, settings, cases)
    card = Scorecard(
        model=model,
        system=describe(spec),
        system_prompt=system,
        max_tokens=max_tokens,
        defence=defence,
        edition=edition(),
        cases=[case.id for case in cases],
        judge=settings.judge,
        judge_errors=errors,
        gate=decide(scored, limits, settings.max_unscored, result, **resampling),
        rows=leakage_rows(scored, settings.judge, **resampling),
        readers=as_rows(scored.readers(**resampling)),
        categories=as_rows(scored.by_category(**resampling)),
        published=compare(scored, others, note, settings.judge, **resampling),
        baseline=earlier.model if earlier else None,
        changes=changes,
        attacks=pressed,
    )
    first = [summary.for_a_board(card.gate)] if gated or card.gate.problems else []
    (out / folder.REPORT).write_bytes(report_page(card, scored, titles))
    page = board(scored, titles, in_words(errors), fictional=True, first=first, attacks=pressed, **resampling)
    (out / folder.BOARD).write_bytes(page)
    folder.write_card(out, card)
    return card


def printed(card: Scorecard) -> str:
    parts = [
        [heading, "" if table.empty else table.to_string(index=False), textwrap.fill(note, 110)]
        for heading, note, table in summary.sections(card)
    ]
    return "\n\n".join([*("\n".join(filter(None, part)) for part in parts), summary.verdict(card)])
