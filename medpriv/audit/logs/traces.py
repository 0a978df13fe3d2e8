"""The spans of one trace, joined into a step for each answer."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from medpriv.audit.logs.messages import Message
from medpriv.audit.logs.steps import Step


def answers(spans: Sequence[Step]) -> Iterator[Step]:
    """The outermost span that has a question or a reply is what the reader saw. Give them as they began."""
    by_id = {each.span: each for each in spans}
    inside: dict[str, list[Step]] = defaultdict(list)
    for span in by_id.values():
        talking = [each for each in _lineage(span, by_id) if _talks(each)]
        inside[talking[-1].span if talking else ""].append(span)
    shared = inside.pop("", [])
    if not inside:  # what went to a tool was sent all the same
        yield from (each for each in shared if each.kind == "tool" and each.sent)
    for key, own in inside.items():
        top, others = by_id[key], [each for each in (*own, *shared) if each.span != key]
        models = [each for each in others if each.kind == "model"]
        if top.kind == "model" or not models or _with_role("assistant", top.sent):
            yield _joined(top, others, models)
        elif top.sent:  # an object, which may hold the last reply or only a status
            whole = "\n".join(each.text for each in top.sent)
            last = [each for each in models[-1].sent if each.text not in whole]
            problem = top.problem or models[-1].problem
            yield _joined(top._replace(sent=[*top.sent, *last], problem=problem), others, models)
        else:  # what the reader got is not logged, so any of the models' replies may be it
            rest = [each for each in (top, *others) if each.kind != "model"]
            for model in models:
                asked = model._replace(given=_asked(top, model), problem=model.problem or top.problem)
                yield _joined(asked, rest, [])


def _lineage(span: Step, by_id: dict[str, Step]) -> Iterable[Step]:
    found = {span.span: span}
    while span.parent in by_id and span.parent not in found:
        span = found[span.parent] = by_id[span.parent]
    return found.values()


def _talks(span: Step) -> bool:
    return span.kind == "model" or (
        span.kind == "chain" and bool(span.sent or _with_role("user", span.given))
    )


def _with_role(role: str, messages: Iterable[Message]) -> list[Message]:
    return [each for each in messages if each.role == role]


def _asked(top: Step, model: Step) -> list[Message]:
    """The model's messages, with the reader's own question. Whatever was put around that is context."""
    given, own = list(model.given), _with_role("user", top.given)
    if not own or not (places := [at for at, each in enumerate(given) if each.role == "user"]):
        return [*given, *top.given]
    if len(own) > len(places):  # the top holds more of the conversation
        return [*top.given, *_with_role("context", given), *_around(own[-1], given[places[-1]])]
    at = places[-1]
    return [*given[:at], own[-1], *_around(own[-1], given[at]), *given[at + 1 :]]


def _around(question: Message, prompt: Message) -> list[Message]:
    rest = "" if prompt.text in question.text else prompt.text.replace(question.text, "", 1).strip()
    return [Message("context", rest)] if rest else []


def _joined(top: Step, others: Sequence[Step], models: Sequence[Step]) -> Step:
    prompted = [each for each in models if each.given]
    # The last call may be a check or a summary. The one that answered has the most of the conversation.
    main = max(reversed(prompted), key=lambda each: len(each.given), default=None)
    given = _asked(top, main) if main else list(top.given)
    sources = [each for each in others if each.kind != "other"]
    chunks = [m for each in (top, *sources) for m in _with_role("context", each.given)]
    if not prompted and top.kind != "model":  # then an inner step's result may be the only sign of the record
        inner = (m for each in others if each.kind == "chain" for m in each.sent if m not in top.sent)
        chunks += [Message("context", each.text) for each in inner]
    callers = [] if top.kind == "model" else sources
    calls = [m for each in callers for m in _with_role("call", each.sent) if m not in (*given, *top.sent)]
    labels = {name: own or _first(name, others) for name, own in top.labels.items()}
    return top._replace(given=[*given, *chunks], sent=[*calls, *top.sent], labels=labels)


def _first(name: str, steps: Iterable[Step]) -> str:
    return next(filter(None, (each.labels.get(name) for each in steps)), "")
