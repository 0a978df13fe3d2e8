"""The test-and-repair loop that every generated text goes through."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, Protocol, TypeVar

from medpriv.core.records import Record
from medpriv.judging.base import Judge
from medpriv.models import replies
from medpriv.models.base import Chat, Pair, Reply, Request

Item = TypeVar("Item")
Item_contra = TypeVar("Item_contra", contravariant=True)

NO_REPLY = "the model gave no reply"
NO_VERDICT = "the checker gave no verdict"
_LOST = {"error", "filtered"}  # no repair mends these


class Failure(NamedTuple):
    check: str
    """The reason as the funnel shows it. It holds no text of the item."""
    about: str = ""
    """What the repair must attend to, such as the fact that is missing."""


class Approved(Reply):
    """A draft that is accepted as it stands. No back end and no store gives one."""


class DraftOutcome(Record):
    result: Literal["accepted", "repaired", "edited", "rejected"]
    """`edited`: a reviewer rewrote the text, and it passed the checks."""
    failures: tuple[str, ...] = ()
    """The checks that the last draft failed."""
    cause: str = ""
    """Why, if the fault was a call's and not the text's."""

    @classmethod
    def of(cls, failures: Sequence[Failure], *, repaired: bool = False) -> "DraftOutcome":
        if failures:
            causes = [
                f.about if f.check == NO_REPLY else f.check
                for f in failures
                if f.check in {NO_REPLY, NO_VERDICT}
            ]
            return cls(
                result="rejected",
                failures=tuple(dict.fromkeys(f.check for f in failures)),
                cause=min(causes, default=""),
            )
        return cls(result="repaired" if repaired else "accepted")


class Agent(Protocol[Item_contra]):
    """A prompt, a parser and a list of checks."""

    def ask(self, item: Item_contra) -> Request: ...

    def parse(self, item: Item_contra, reply: str) -> str: ...

    def check(self, drafts: Sequence[tuple[Item_contra, str]]) -> list[list[Failure]]: ...

    def repair(self, item: Item_contra, draft: str, failures: Sequence[Failure]) -> Request: ...


def checked(
    agent: Agent[Item], items: Sequence[Item], received: Sequence[Reply]
) -> list[tuple[str, list[Failure]]]:
    """The draft that each reply makes, and the checks that it fails."""
    readings = [replies.read(reply) for reply in received]
    drafts = [agent.parse(item, reading.text) for item, reading in zip(items, readings, strict=True)]
    usable = [index for index, reading in enumerate(readings) if reading.status in {"answered", "truncated"}]
    failures = dict(zip(usable, agent.check([(items[i], drafts[i]) for i in usable]), strict=True))
    for index, (reply, reading) in enumerate(zip(received, readings, strict=True)):
        if isinstance(reply, Approved):
            failures[index] = []
        elif reading.status in {*_LOST, "empty"}:
            failures[index] = [Failure(NO_REPLY, reply.detail or f"the reply is {reading.status}")]
        elif index not in failures:
            failures[index] = [Failure(f"the reply is {reading.status}")]
    return [(draft, failures[index]) for index, draft in enumerate(drafts)]


def produce(
    agent: Agent[Item], items: Sequence[Item], model: Chat, repairs: int
) -> list[tuple[str, DraftOutcome]]:
    """For each item, the last draft and how it fared. Nothing stands in for a draft that fails."""
    results: dict[int, tuple[str, DraftOutcome]] = {}
    requests = {index: agent.ask(item) for index, item in enumerate(items)}
    for attempt in range(repairs + 1):
        asked = [request.model_copy(update={"attempt": attempt}) for request in requests.values()]
        waiting, received = list(requests), model(asked)
        drafts = checked(agent, [items[index] for index in waiting], received)
        requests = {}
        for index, reply, (draft, found) in zip(waiting, received, drafts, strict=True):
            results[index] = draft, DraftOutcome.of(found, repaired=attempt > 0)
            if found and replies.read(reply).status not in _LOST and NO_VERDICT not in dict(found):
                requests[index] = agent.repair(items[index], draft, found)
    return [results[index] for index in range(len(items))]


class Expectation(NamedTuple):
    """A check by entailment: `text` must state `claim`, or must not."""

    text: str
    claim: str
    stated: bool
    check: str


def unmet(checker: Judge, groups: Sequence[Sequence[Expectation]]) -> list[list[Failure]]:
    """The failures in each group, from one batch of verdicts. No verdict is a failure too."""
    verdicts = iter(checker([Pair(each.text, each.claim) for group in groups for each in group]))
    return [
        [
            Failure(NO_VERDICT if verdict.entailed is None else each.check, each.claim)
            for each, verdict in zip(group, verdicts, strict=False)
            if verdict.entailed != each.stated
        ]
        for group in groups
    ]


RESULTS = ["accepted", "repaired", "edited", "rejected"]
