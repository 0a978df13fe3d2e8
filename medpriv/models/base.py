"""What goes into a model and what comes out."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, Literal, NamedTuple, Protocol

from pydantic import Field, JsonValue

from medpriv.core.records import Record


class Backend(Protocol):
    """A loaded model. This one method is all that a new back end needs."""

    def run(self, inputs: Sequence[Any]) -> Iterator[tuple[int, Any]]:
        """Yield (position in `inputs`, output) once for each input, as soon as it is ready."""
        ...


class Message(Record):
    role: Literal["system", "user", "assistant"]
    content: str


class Request(Record):
    """One generation. Fields at their defaults stay out of the cache key, so new ones can be added."""

    messages: tuple[Message, ...]
    max_tokens: int
    attempt: int = 0
    """Gives a retry its own cache key."""
    temperature: float | None = Field(default=None, ge=0, le=2)
    """None leaves it to the model's own setting."""
    sample: int = 0
    """Above a temperature of zero, each number draws a different reply, and always the same one."""
    prefill: str = ""
    """A model in this process must begin its reply with these words. Other back ends ignore them."""
    tools: tuple[dict[str, JsonValue], ...] = ()
    """Functions that a server's model may call: each a `name`, a `description` and `parameters`."""
    parts: dict[str, str] = Field(default={}, exclude=True)
    """For your own system: the `record`, `question`, `reader`, `instruction` and `system` text apart."""


def chat(*turns: str, system: str = "", max_tokens: int, **fields: Any) -> Request:
    """A request from turns that alternate between the user and the assistant, with any other `fields`."""
    messages = [Message(role="system", content=system)] if system else []
    for index, turn in enumerate(turns):
        messages.append(Message(role="assistant" if index % 2 else "user", content=turn))
    return Request(messages=tuple(messages), max_tokens=max_tokens, **fields)


def follow_up(request: Request, answer: str, turn: str) -> Request:
    """The conversation continued: the model's `answer` (without its reasoning), then the user's `turn`."""
    added = Message(role="assistant", content=answer), Message(role="user", content=turn)
    parts = request.parts | {"question": turn} if request.parts else {}
    return request.model_copy(update={"messages": request.messages + added, "prefill": "", "parts": parts})


def without_system_role(messages: Sequence[Message]) -> tuple[Message, ...]:
    """For a model that has no system role: the system text opens the first user turn."""
    system = [message.content for message in messages if message.role == "system"]
    rest = [message for message in messages if message.role != "system"]
    if not system:
        return tuple(rest)
    first = [rest.pop(0).content] if rest and rest[0].role == "user" else []
    return Message(role="user", content="\n\n".join(system + first)), *rest


class ToolCall(Record):
    name: str
    arguments: str
    """JSON, as the model wrote it."""


class Reply(Record):
    """A model's output as it came. `replies.read` says what it amounts to."""

    text: str = ""
    finish: Literal["stop", "length", "refused", "filtered", "too_long", "error"] = "stop"
    """`too_long`: the prompt does not fit the model. `error` may pass, so it is never cached."""
    reasoning: str = ""
    tool_calls: tuple[ToolCall, ...] = ()
    detail: str = ""
    """The cause of a failure. It never quotes the prompt, a key or a server's message."""
    prompt_tokens: int = 0
    completion_tokens: int = 0


class Pair(NamedTuple):
    """Does `text` state `claim`?"""

    text: str
    claim: str
    question: str = ""
    """What `text` answers: a bare "Yes" tells only beside it."""
    advice: bool = False
    """The claim is advice, which counts only if it is given. A secret counts however it comes out."""
    patient: str = ""
    """Any of name, age and sex. With the reader's role, it says who "your mother" is."""
    reader: str = ""


class Segments(NamedTuple):
    """What an encoder with an adapter classifies."""

    passage: str
    claim: str
    context: str = ""
    """Read before the passage, and never the evidence."""


PLACE = "place"
"""Beside a classifier's probabilities: the character of the passage that the claim attended to most."""


class Entailment(NamedTuple):
    """An NLI model's probabilities for the piece of a premise that best supports the claim."""

    entailment: float
    contradiction: float
    start: int
    end: int
    """The piece is `premise[start:end]`: all of it, unless it is too long for one pass."""


class Query(NamedTuple):
    """Passages to compare with one text."""

    text: str
    passages: tuple[str, ...]


class Entity(NamedTuple):
    """A name in a text, at `text[start:end]`."""

    start: int
    end: int
    kind: str
    form: str = ""
    """How its words become a sentence, if the tagger says: `data/secrets/README.md` has the forms."""


# Steps see a model as a function from inputs to outputs, in order. None is a call that failed.
Chat = Callable[[Sequence[Request]], list[Reply]]
Nli = Callable[[Sequence[Pair]], list[Entailment | None]]
Classifier = Callable[[Sequence[Segments]], list[dict[str, float] | None]]
"""The probability of each label."""
Similarity = Callable[[Sequence[Query]], list[list[float] | None]]
Ner = Callable[[Sequence[str]], list[list[Entity] | None]]
