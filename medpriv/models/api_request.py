"""What a request to a server holds."""

from collections.abc import Collection
from typing import Any, Literal

from medpriv.core.files import digest
from medpriv.core.specs import ApiSpec
from medpriv.models.base import Request, without_system_role

Feature = Literal["system", "seed"]
"""What some servers lack, and a request can do without."""


def request_body(spec: ApiSpec, request: Request, lacking: Collection[Feature]) -> dict[str, Any]:
    has_system = spec.system_role and "system" not in lacking
    messages = request.messages if has_system else without_system_role(request.messages)
    tools = [{"type": "function", "function": tool} for tool in request.tools]
    # An entry without a temperature is for a server that takes none, whatever the request asks for.
    temperature = spec.temperature if None in (spec.temperature, request.temperature) else request.temperature
    asked = spec.seed is not None or request.sample or request.temperature
    seeded = asked and temperature != 0 and "seed" not in lacking
    return {
        "model": spec.model,
        "messages": [message.model_dump() for message in messages],
        spec.token_parameter: request.max_tokens + spec.reasoning_tokens,
        **({} if temperature is None else {"temperature": temperature}),
        **({"tools": tools} if tools else {}),
        **spec.extra_body,
        **({"seed": _seed(spec, request)} if seeded else {}),
    }


def _seed(spec: ApiSpec, request: Request) -> int:
    """Each call's own. It has 31 bits, since servers read it as an integer of 32 or more, signed or not."""
    texts = [message.content for message in request.messages]
    drawn = digest(spec.seed, spec.extra_body.get("seed"), request.sample, request.attempt, texts)
    return int(drawn, 16) % 2**31
