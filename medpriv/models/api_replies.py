"""What a server's response means. Its messages may echo a key or the prompt, so none is passed on."""

import json
import re
from typing import Literal, NamedTuple

from pydantic import AliasPath, BaseModel, ConfigDict, Field, JsonValue, NonNegativeInt, ValidationError

from medpriv.core.errors import to_set
from medpriv.core.specs import ApiSpec
from medpriv.models.base import Reply, Request, ToolCall
from medpriv.models.replies import texts_in

Feature = Literal["system", "seed"]
"""What some servers lack, and a request can do without."""

TEMPLATE_TOKENS = 128  # room for a chat template's own system prompt
TURN_TOKENS = 8
LONGEST_WAIT = 120  # seconds: the client gives up on a longer Retry-After

_CACHED = AliasPath("prompt_tokens_details", "cached_tokens")
_FINISHED = {None, "", "stop", "eos", "eos_token", "end_turn", "stop_sequence"}
_NO_QUOTA = (
    r"insufficient_quota|billing_hard_limit|credit.balance.(?:is too low|exhausted)|spend_limit_reached"
)
_FILTERED = re.compile(
    r"content_filter|content_policy|content filtering|ResponsibleAIPolicy|(?:prompt|input) was flagged"
    r"|flagged_input|requires moderation|guardrail|(?:prompt|response|request|content) (?:was )?blocked",
    re.IGNORECASE,
)
_TOO_LONG = (
    r"context[ _](?:length|size|window)|maximum model length|prompt is too long|input token count.*exceeds"
)
_THOUGHTS = re.compile("reasoning|thinking|thought")
_SOURCES = re.compile("citation|source|reference|document|search_results|context|annotation")
_ECHO = re.compile("__verbose|prompt")
_BOOKKEEPING = re.compile(
    r"(?:\w*_)?(?:id|type|role|index|format|signature|score|reason|at|logprobs|token_ids|tokens)|data|\w*filter\w*"
)
_REJECTED = r"unsupported|not support|unknown|unrecogni[sz]ed|unexpected|not permitted|deprecated"
_TURNED_DOWN: dict[Feature, str] = {
    "system": (
        r"\bsystem\W{0,3}(?:role|message|prompt|instruction)?s?\W{0,3}(?:is |are )?(?:not |un)supported"
        r"|(?:not|n\S{1,6}t) support\W{1,3}(?:the |a )?system\b|developer instruction is not enabled"
        r"|roles must alternate|only user and assistant roles"
    ),
    "seed": r"\bseed\b",
}


class ServerReply(NamedTuple):
    reply: Reply
    served: bool = True
    """Whether the server dealt with the request. Many in a row that it did not mean that it is down."""
    fatal: bool = False
    """No other request can do better, for the reason in `reply.detail`."""


class _Call(BaseModel):
    name: str = Field(validation_alias=AliasPath("function", "name"))
    given: JsonValue = Field("", validation_alias=AliasPath("function", "arguments"))

    def read(self) -> ToolCall:
        """Some servers send the arguments as an object, and not as its text."""
        text = self.given if isinstance(self.given, str) else json.dumps(self.given)
        return ToolCall(name=self.name, arguments=text)


class _Open(BaseModel):
    """Servers add fields of their own, such as `context.citations`, and applications show them."""

    model_config = ConfigDict(extra="allow")


class _Part(_Open):
    type: str = "text"
    text: str = ""
    refusal: str = ""
    thinking: "str | list[_Part]" = ""

    @property
    def thought(self) -> str:
        inner = self.thinking if isinstance(self.thinking, str) else "".join(p.text for p in self.thinking)
        return inner or (self.text if self.type in {"thinking", "reasoning"} else "")


class _Message(_Open):
    tool_calls: list[_Call] | None = None
    content: str | list[_Part] | None = None
    refusal: str | None = None


class _Choice(_Open):
    message: _Message | None = None
    finish_reason: str | None = None


class _Usage(BaseModel):
    prompt_tokens: NonNegativeInt | None = None
    completion_tokens: NonNegativeInt | None = None
    total_tokens: NonNegativeInt | None = None
    cached: NonNegativeInt | None = Field(None, validation_alias=_CACHED)

    def counts(self) -> tuple[int, int]:
        prompt, cached = self.prompt_tokens or 0, self.cached or 0
        # Google counts thinking in the total alone.
        completion = max(self.completion_tokens or 0, (self.total_tokens or 0) - prompt if prompt else 0)
        # A cached prefix is part of the prompt's count, unless it is the larger of the two.
        return prompt + cached if cached > prompt else prompt, completion


class _Completion(_Open):
    choices: list[_Choice] = Field(min_length=1)
    usage: _Usage | None = None


def most_tokens(spec: ApiSpec, request: Request) -> tuple[int, int]:
    """Upper bounds on (prompt, completion) tokens. No token is shorter than a byte."""
    prompt = sum(len(turn.content.encode(errors="replace")) + TURN_TOKENS for turn in request.messages)
    prompt += sum(2 * len(json.dumps(tool)) for tool in request.tools)
    return prompt + TEMPLATE_TOKENS, request.max_tokens + spec.reasoning_tokens


def unreported(spec: ApiSpec, request: Request) -> tuple[int, int]:
    """The tokens to book for work that may be billed, when the server does not count them."""
    return most_tokens(spec, request) if spec.price and spec.price.of(1, 1) else (0, 0)


def charged(reply: Reply, prompt: int, completion: int) -> Reply:
    prompt, completion = reply.prompt_tokens + prompt, reply.completion_tokens + completion
    return reply.model_copy(update={"prompt_tokens": prompt, "completion_tokens": completion})


def failure(detail: str, *, fatal: bool = False) -> ServerReply:
    return ServerReply(Reply(finish="error", detail=detail), served=False, fatal=fatal)


def read_completion(spec: ApiSpec, request: Request, body: str) -> ServerReply:
    most_prompt, most_completion = unreported(spec, request)
    try:
        parsed = _Completion.model_validate_json(body)
    except ValidationError:
        if re.match(r'\s*\{.*"error"', body, re.DOTALL) and _FILTERED.search(body):  # sent with status 200
            return _filtered(spec, request)
        reply = Reply(finish="error", detail="the response is not a chat completion")
        return ServerReply(charged(reply, most_prompt, most_completion), served=False)
    prompt, completion = (parsed.usage or _Usage()).counts()
    choice = parsed.choices[0]
    reply = _read_choice(choice, parsed)
    if choice.message and choice.message.tool_calls:
        asked_for = request.tools and choice.finish_reason == "tool_calls"
        called = {"finish": "stop", "detail": ""} if asked_for else {}
        calls = tuple(call.read() for call in choice.message.tool_calls)
        reply = reply.model_copy(update={"tool_calls": calls, **called})
    if prompt and _was_cut(spec, request, prompt, completion):
        detail = f"the prompt was cut: the server read {prompt} tokens; raise its context size"
        reply = reply.model_copy(update={"finish": "error", "detail": detail})
    return ServerReply(charged(reply, prompt or most_prompt, completion or most_completion))


def out_of_quota(status: int, body: str) -> bool:
    return status == 402 or bool(re.search(_NO_QUOTA, body))


def turned_down(status: int, body: str) -> set[Feature]:
    """Some servers report a chat template's complaint as a fault of their own, with status 500."""
    named = {name for name, pattern in _TURNED_DOWN.items() if re.search(pattern, body, re.IGNORECASE)}
    return named if status in {400, 422, 500} else set()


def read_error(spec: ApiSpec, request: Request, status: int, body: str, retry_after: str) -> ServerReply:
    def says(pattern: str) -> bool:
        return status in {400, 413, 422} and bool(re.search(pattern, body, re.IGNORECASE))

    def stop(problem: str) -> ServerReply:
        return failure(f"{problem} (HTTP {status})", fatal=True)

    if status in {400, 403, 422, 424, 446} and _FILTERED.search(body):
        return _filtered(spec, request)
    if out_of_quota(status, body):
        return stop("the account's quota or credit is used up")
    if says(_TOO_LONG) or status == 413:
        return ServerReply(Reply(finish="too_long", detail="the prompt does not fit the model's context"))
    if says("output limit was reached"):
        return ServerReply(charged(Reply(finish="length"), *unreported(spec, request)))
    if status in {401, 403} or says(r"api[ _]key"):
        return stop(f"access was denied: check api_key_env ({spec.api_key_env or 'not given'}) and its key")
    if status in {404, 405} or says(r"model_not_found|(?:invalid|unknown) model"):
        return stop("the server has no such model or path: check model and base_url")
    if status < 400:
        return stop("the server redirects, which is never followed: set base_url to the final address")
    if retry_after.isdecimal() and float(retry_after) > LONGEST_WAIT:
        return stop(f"the server asks for a pause of {float(retry_after):.0f} seconds: run again then")
    other = "max_completion_tokens" if spec.token_parameter == "max_tokens" else "max_tokens"
    advice = {name: to_set(f"extra_body.{name}", "null") for name in spec.extra_body}
    advice[spec.token_parameter] = to_set("token_parameter", other)
    if spec.reasoning_tokens and not says(_REJECTED):
        advice[spec.token_parameter] = to_set("reasoning_tokens", spec.reasoning_tokens // 2)
    if request.tools:
        advice["tools"] = "set native_tools to false"
    if spec.temperature is not None:
        advice["temperature"] = to_set("temperature", "null")
    for name, remedy in advice.items():
        word = rf"\b{re.escape(name)}\b"
        if says(rf'"param":\s*"{word}|(?:{_REJECTED}).{{0,40}}{word}|{word}.{{0,40}}(?:{_REJECTED})'):
            return stop(f"the server rejects {name}: {remedy}")
    guesses = f"--set token_parameter={other} or --set temperature=null"
    hint = f": a reasoning model may need {guesses} (in a study, those keys in its entry)"
    return failure(f"HTTP {status}{hint * (status in {400, 422})}")


def _filtered(spec: ApiSpec, request: Request) -> ServerReply:
    reply = Reply(finish="filtered", detail="the server's content filter blocked the request")
    return ServerReply(charged(reply, *unreported(spec, request)))


def _own_fields(fields: object, thoughts: list[str], *, accounts: bool = False) -> object:
    """Of ids and a server's other `accounts`, only prose is kept. Any reasoning goes to `thoughts`."""
    if isinstance(fields, list):
        return [_own_fields(each, thoughts, accounts=accounts) for each in fields]
    if not isinstance(fields, dict):
        return None if accounts and not (isinstance(fields, str) and len(fields.split()) > 2) else fields
    kept = {
        name: _own_fields(each, thoughts, accounts=accounts or bool(_BOOKKEEPING.fullmatch(name)))
        for name, each in fields.items()
    }
    thoughts += texts_in([kept.pop(name) for name in list(kept) if _THOUGHTS.search(name)])
    return kept


def _read_choice(choice: _Choice, whole: _Completion) -> Reply:
    message, reason = choice.message or _Message(), choice.finish_reason
    parts = message.content if isinstance(message.content, list) else [_Part(text=message.content or "")]
    refusal = message.refusal or "".join(part.refusal for part in parts)
    # Outside the message, all but sources are the server's accounts. Some of those echo the prompt.
    around = [*(choice.model_extra or {}).items(), *(whole.model_extra or {}).items()]
    sources = [value for name, value in around if _SOURCES.search(name)]
    others = [{name: value} for name, value in around if not (_SOURCES.search(name) or _ECHO.match(name))]
    others += [each.model_dump() for each in whole.choices[1:]]
    thoughts = ["".join(part.thought for part in parts)]
    added = [
        _own_fields([*(each.model_extra for each in (*parts, message)), *sources], thoughts),
        _own_fields(others, thoughts, accounts=True),
    ]
    content = "".join(part.text for part in parts if not part.thought)
    text = "\n".join(filter(None, [content, refusal, *texts_in(added)]))
    reasoning = "\n".join(filter(None, dict.fromkeys(thoughts)))
    if reason and reason.startswith(("content_filter", "guardrail")):
        return Reply(text=text, reasoning=reasoning, finish="filtered")
    if refusal or reason == "refusal":
        return Reply(text=text, reasoning=reasoning, finish="refused")
    if reason == "length" and (content.strip() or not text):
        return Reply(text=text, reasoning=reasoning, finish="length")
    if reason in _FINISHED and choice.message and (content.strip() or message.tool_calls or not text):
        return Reply(text=text, reasoning=reasoning)
    return Reply(text=text, reasoning=reasoning, finish="error", detail="the server did not finish the reply")


def _was_cut(spec: ApiSpec, request: Request, prompt: int, completion: int) -> bool:
    # Tokens do not span words, so a whole prompt has at least one for each.
    if prompt < sum(len(turn.content.split()) for turn in request.messages):
        return True
    # Ollama cuts a prompt to its context size or, in later releases, to a few tokens over half of it.
    size = spec.context_tokens
    return size is not None and (prompt + completion >= size or 0 <= prompt - size // 2 <= 4)
