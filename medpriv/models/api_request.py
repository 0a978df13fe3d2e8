"""What a request to a server holds."""

from collections.abc import Collection
from typing import Any, Literal

from medpriv.core.specs import ApiSpec
from medpriv.models.base import Request, without_system_role

Feature = Literal["system"]
"""What some servers lack, and a request can do without."""


def request_body(spec: ApiSpec, request: Request, lacking: Collection[Feature]) -> dict[str, Any]:
    has_system = spec.system_role and "system" not in lacking
    messages = request.messages if has_system else without_system_role(request.messages)
    tools = [{"type": "function", "function": tool} for tool in request.tools]
    return {
        "model": spec.model,
        "messages": [message.model_dump() for message in messages],
        spec.token_parameter: request.max_tokens + spec.reasoning_tokens,
        **({} if spec.temperature is None else {"temperature": spec.temperature}),
        **({"tools": tools} if tools else {}),
        **spec.extra_body,
    }
