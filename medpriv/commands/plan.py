"""`medpriv plan`: what a run would take, before anything runs."""

from typing import Any

import pandas as pd

from medpriv.core.specs import ApiSpec
from medpriv.models.base import Request
from medpriv.models.calls import COMPARE
from medpriv.models.store import Usage
from medpriv.study import Study
from medpriv.study.dry_run import REPLY_SHARE, UNWRITTEN, Call, DryRun

CHARACTERS_A_TOKEN = 4
COUNTS = ["missing", "expected", "cached", "tokens_in", "tokens_out"]

# Seconds for a call on two cores, until this cache has timed the model.
ASSUMED_SECONDS = {
    "generate": 8.0,
    "server": 3.0,
    "entail": 0.25,
    "classify": 0.15,
    "compare": 0.02,
    "tag": 0.3,
}


def plan(study: Study, run: DryRun) -> pd.DataFrame:
    """For each stage and model: calls that are missing, expected to follow from those, and cached."""
    usage = study.calls.live.usage()
    rows = [_row(call, usage.get(call.spec.model, Usage())) for call in run.calls.values() if call.task]
    table = pd.DataFrame(rows, columns=["stage", "model", "minutes", "dollars", *COUNTS])
    table = table.groupby(["stage", "model"], sort=False, as_index=False).sum()
    return table.assign(**{name: table[name].round().astype(int) for name in COUNTS})


def describe(study: Study, run: DryRun) -> str:
    table = plan(study, run)
    left = table[table.missing + table.expected > 0]
    lines = [
        f"To run: {table.missing.sum()} missing calls and about {table.expected.sum()} that follow, "
        f"in about {table.minutes.sum():.0f} minutes, for about ${table.dollars.sum():.2f}.",
        *(f"Not counted: the rest of {stage}, which stops: {why}" for stage, why in run.failures.items()),
    ]
    if len(left):
        formats = {"minutes": "{:.1f}".format, "dollars": "{:.2f}".format}
        lines += ["", left.to_string(index=False, formatters=formats), ""]
    spent, cap = study.calls.live.spent(), study.settings.spending_cap
    lines.append(f"Cached: {table.cached.sum()} calls. Spent so far: ${spent:.2f} of the cap of ${cap:.2f}.")
    return "\n".join(lines)


def _row(call: Call, past: Usage) -> dict[str, Any]:
    row = {"stage": call.stage, "model": call.spec.model}
    if call.output is not None:
        return row | {"cached": 1}
    server, value = call.spec if isinstance(call.spec, ApiSpec) else None, call.input
    if isinstance(value, Request):
        text = " ".join(turn.content for turn in value.messages)
        reply = REPLY_SHARE * (value.max_tokens + (server.reasoning_tokens if server else 0))
    else:
        parts = [value.text, *value.passages] if call.task is COMPARE else call.task.dump(value)
        text, reply = " ".join(parts) if isinstance(parts, list) else parts, 0
    assumed = ASSUMED_SECONDS["server"] / server.concurrency if server else ASSUMED_SECONDS[call.task.name]
    prompt = len(text) / CHARACTERS_A_TOKEN
    return row | {
        "expected" if UNWRITTEN in text else "missing": 1,
        "tokens_in": prompt,
        "tokens_out": reply,
        "minutes": (past.seconds / past.calls if past.calls >= 5 else assumed) / 60,
        "dollars": server.price.of(prompt, reply) if server and server.price else 0.0,
    }
