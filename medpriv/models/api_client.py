"""One request to one server, through the `openai` client and its retries."""

import re
import threading
import time
from collections.abc import Collection, Iterator
from contextlib import suppress
from datetime import UTC
from email.utils import parsedate_to_datetime
from typing import Any

import httpx2
import openai

from medpriv.core.files import digest
from medpriv.core.specs import ApiSpec
from medpriv.models import api_replies
from medpriv.models.api_keys import check_key
from medpriv.models.api_replies import Feature, ServerReply, failure
from medpriv.models.base import Request, without_system_role

CONNECT_SECONDS = 10
RATE_WINDOW = 65  # seconds: providers count requests and tokens by the minute
SHORTEST_SECRET = 12  # a shorter key is a placeholder such as "ollama", and may be a word of the answer
_HEADERS = {"accept": "application/json", "content-type": "application/json", "user-agent": "medpriv"}


class _Timed(httpx2.SyncByteStream):
    """A body with a deadline. The client's own time-out starts afresh with every byte."""

    def __init__(self, body: Any, deadline: float) -> None:
        self.body, self.deadline = body, deadline

    def __iter__(self) -> Iterator[bytes]:
        for piece in self.body:
            if time.monotonic() > self.deadline:
                raise httpx2.ReadTimeout("the reply took too long")
            yield piece

    def close(self) -> None:
        self.body.close()


class Client:
    """Safe to share between threads. After `halt`, it starts no further attempt."""

    def __init__(self, spec: ApiSpec) -> None:
        self.spec = spec
        self._key = check_key(spec)
        self._halted = threading.Event()
        self._call = threading.local()
        self._lacking: frozenset[Feature] = frozenset()
        self._openai = openai.OpenAI(
            base_url=str(spec.base_url),
            api_key="replaced in _before_attempt",
            timeout=openai.Timeout(spec.timeout, connect=min(spec.timeout, CONNECT_SECONDS)),
            http_client=openai.DefaultHttpxClient(
                follow_redirects=False,
                trust_env=not spec.loopback,
                event_hooks={"request": [self._before_attempt], "response": [self._after_attempt]},
            ),
        )

    def ask(self, request: Request, attempts: int) -> ServerReply:
        self._call.lost = self._call.paused = 0
        outcome = self._post(request, attempts, self._lacking)
        # The server may finish, and bill, an attempt whose response never arrived.
        lost = (self._call.lost * tokens for tokens in api_replies.unreported(self.spec, request))
        return outcome._replace(reply=api_replies.charged(outcome.reply, *lost))

    def halt(self) -> None:
        self._halted.set()

    def close(self) -> None:
        self.halt()
        self._openai.close()

    def _post(self, request: Request, attempts: int, lacking: frozenset[Feature]) -> ServerReply:
        """A server that turns down a feature, which it does not bill, is asked again without it."""
        spec, body = self.spec, request_body(self.spec, request, lacking)
        self._call.retries = attempts - self._call.lost
        try:
            text = self._openai.post(
                "/chat/completions", cast_to=str, body=body, options={"max_retries": self._call.retries - 1}
            )
        except openai.APIStatusError as error:
            status, text = error.status_code, error.response.text
            lacking |= api_replies.turned_down(status, text)
            if request_body(spec, request, lacking) != body:
                return self._post(request, attempts, lacking)
            wait = error.response.headers.get("retry-after", "")
            return api_replies.read_error(spec, request, status, text, wait)
        except openai.APITimeoutError:
            return failure("no response within timeout")
        except openai.APIConnectionError:
            return failure("the connection failed")
        except Exception as error:  # its text may hold the request
            return failure(type(error).__name__)
        self._lacking |= lacking  # only now is it shown that leaving them out helps
        if self._key and len(self._key) >= SHORTEST_SECRET:
            text = text.replace(self._key, "[key]")
        return api_replies.read_completion(spec, request, text)

    def _before_attempt(self, request: Any) -> None:
        if self._halted.is_set():
            raise openai.OpenAIError("the run has stopped")
        self._call.retries -= 1
        self._call.deadline = time.monotonic() + self.spec.timeout
        # The client makes headers of OPENAI_* variables, whichever server it talks to.
        request.headers.clear()
        request.headers.update(_HEADERS)
        request.headers["host"] = request.url.netloc.decode()
        request.headers["content-length"] = str(len(request.content))
        if self._key:
            request.headers["authorization"] = f"Bearer {self._key}"
        request.extensions["trace"] = self._trace

    def _after_attempt(self, response: Any) -> None:
        response.stream = _Timed(response.stream, self._call.deadline)
        response.request.extensions["timeout"]["read"] = max(self._call.deadline - time.monotonic(), 0.001)
        # The client retries every 429, and takes from the headers whether and when.
        if response.status_code == 429:
            response.read()
            if api_replies.out_of_quota(response.status_code, response.text):
                response.headers["x-should-retry"] = "false"
            elif self._call.retries:
                response.headers["retry-after-ms"] = str(1000 * self._pause(response.headers))

    def _pause(self, headers: httpx2.Headers) -> float:
        """What the server asks for, or else pauses that double. The last one outlasts the rate window."""
        asked = _retry_after(headers)
        share = max(RATE_WINDOW - self._call.paused, 1) / (2 ** min(self._call.retries, 8) - 1)
        pause = asked if asked > 0 and self._call.retries > 1 else max(share, asked)
        self._call.paused += pause
        return float(pause)

    def _trace(self, event: str, _: object) -> None:
        if event.endswith(("receive_response_headers.failed", "receive_response_body.failed")):
            self._call.lost += 1


def _retry_after(headers: httpx2.Headers) -> float:
    """The seconds that a server asks for, as a number or an HTTP date. 0 if it does not say."""
    for name, per_second in (("retry-after-ms", 1000), ("retry-after", 1)):
        if re.fullmatch(r"\d{1,12}(\.\d+)?", headers.get(name, "")):
            return float(headers[name]) / per_second
    with suppress(ValueError, OverflowError):
        date = parsedate_to_datetime(headers.get("retry-after", ""))
        return date.replace(tzinfo=date.tzinfo or UTC).timestamp() - time.time()
    return 0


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
