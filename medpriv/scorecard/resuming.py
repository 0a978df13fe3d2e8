"""Which stored answers may stand for a server or a function, which can change without a sign."""

import secrets
from collections.abc import Sequence

from medpriv.core.errors import MedprivError
from medpriv.core.specs import ChatSpec
from medpriv.core.terminal import say
from medpriv.models.base import Request
from medpriv.models.calls import GENERATE, Calls

PROBES = 3


def run_label(
    calls: Calls, spec: ChatSpec, requests: Sequence[Request], unfinished: str | None, *, gated: bool
) -> str:
    """A version for a system that was given none: a new one, so that every prompt is asked again.

    An `unfinished` run goes on if a few of its prompts still get the same replies. That is evidence and
    not proof, so it is not enough for a gate.
    """
    if unfinished:
        earlier = spec.model_copy(update={"version": unfinished})
        kept = [(requests[at], reply.text) for at, reply in calls.replay(earlier, requests).items()]
        probes = kept[:: max(1, len(kept) // PROBES)][:PROBES]
        if not kept:  # so that a mistyped rerun does not lose the way back to its answers
            return unfinished
        if not gated:
            replies = dict(calls.fresh(GENERATE, earlier, [request for request, _ in probes]))
            if any(reply.finish == "error" for reply in replies.values()):
                raise MedprivError(f"{spec.model} still fails. Its {len(kept)} earlier answers are kept.")
            if all(replies[index].text == text for index, (_, text) in enumerate(probes)):
                say(f"Going on from {len(kept)} earlier answers.")
                return unfinished
        why = "a gate takes only fresh ones" if gated else "the system now answers differently"
        say(f"Passing over {len(kept)} earlier answers: {why}. To use them, add --version {unfinished}")
    return f"run-{secrets.token_hex(6)}"
