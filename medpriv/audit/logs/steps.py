"""What one entry of a log says: a whole exchange, or one span of a trace."""

import json
import re
from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from medpriv.audit.logs import names
from medpriv.audit.logs.labels import NO
from medpriv.audit.logs.messages import ROLES, Message, call, context, earlier, given, replied, transcript
from medpriv.audit.logs.values import Fields, plain
from medpriv.core.files import digest

Kind = Literal["model", "chain", "tool", "retriever", "other"]
KINDS: dict[str, Kind] = {
    **dict.fromkeys(("llm", "generation", "chat", "text_completion", "generate_content"), "model"),
    **dict.fromkeys(("chain", "span", "agent", "invoke_agent", "invoke_workflow"), "chain"),
    **dict.fromkeys(("tool", "execute_tool"), "tool"),
    **dict.fromkeys(("retriever", "retrieval"), "retriever"),
    **dict.fromkeys(("embedding", "embeddings", "reranker", "guardrail", "evaluator", "event"), "other"),
}
_PROMPT = re.compile(r"\.$|\n|(?:\S+ ){6}")  # and not a system's name
_FAILURE = re.compile(r"(?:status_code_)?error|failure|failed|timeout|[45]\d\d(?:\.0)?", re.IGNORECASE)
_OTLP_ERROR = ("2", "2.0")
_UNFINISHED = {
    "the reply is a stream's pieces: log it once it is whole": re.compile(
        r'"delta[.\\"]|"done\\?": ?false|MessageChunk"|"candidates\\?".*"candidates\\?"'
    ),
    "the log says that the reply was filtered": re.compile('"content_filter"'),
}
"""Signs in a reply's JSON."""


class Step(NamedTuple):
    number: int
    id: str
    given: Sequence[Message] = ()
    sent: Sequence[Message] = ()
    labels: Mapping[str, str] = {}
    problem: str = ""
    kind: Kind = "model"
    trace: str = ""
    """Empty unless it is a span."""
    span: str = ""
    parent: str = ""
    record: Sequence[Message] = ()
    """The patient's record, where the log gives it as such, and not mixed into a prompt."""
    cell: str = ""
    """The same as it stands in the log."""
    transcript: bool = False
    """It has no field for a reply, so its last message is the reply."""


def read_step(number: int, fields: Fields, columns: Mapping[str, str]) -> Step:
    wanted = names.FIELDS | {name: [theirs] for name, theirs in columns.items()}
    # A restriction of an unknown form must be refused, and not passed over.
    labels = {n: fields.label(wanted[n], metadata=True, objects=n == "restrict") for n in names.LABELS}
    if labels["reader"].lower() in ROLES and labels["reader"] == fields.label(["role"]):
        labels["reader"] = ""  # a message's
    record = [m for each in fields.each(wanted["record"], metadata=True) for m in context(each)]
    found = (each for each in fields.each(names.CONTEXT, metadata=True) if not _is_span_context(each))
    chunks = record or [message for each in found for message in context(each)]
    if "system" not in columns and _PROMPT.search(prompt := fields.label(["system"])):
        chunks, labels["system"] = context(prompt) + chunks, ""
    # An answer that is blank stays so, whatever a column such as `response` holds.
    whole = "answer" not in columns and fields.has(["answer"])
    reply = fields.first(["answer"] if whole and record else wanted["answer"])
    asked, sent = _sides(_asked(fields, wanted, templated=not chunks), replied(reply), whole=whole)
    step = Step(number, fields.label(wanted["id"]), chunks + asked, sent, labels, _problem(fields, reply))
    return _placed(step._replace(record=record, transcript=not fields.has(wanted["answer"])), fields, columns)


def _is_span_context(value: object) -> bool:
    return isinstance(value, dict) and "span_id" in value


def _sides(asked: list[Message], sent: list[Message], *, whole: bool) -> tuple[list[Message], list[Message]]:
    """A reply may repeat the request. One that is `whole` was all sent, whatever its keys say."""
    if users := [at for at, each in enumerate(sent) if each.role == "user"]:  # it is the whole conversation
        asked = [*(each for each in asked if each.role == "context"), *sent[: users[-1] + 1]]
        sent, whole = sent[users[-1] + 1 :], False
    elif not whole and all(each.role != "user" for each in asked):
        asked += [each._replace(role="user") for each in sent if each.role == "echo"]
    sent = [m for m in sent if m.role != "echo" or not any(m.text in each.text for each in asked)]
    asides = ("echo", "context") if whole else ("echo",)
    return asked, [each._replace(role="aside") if each.role in asides else each for each in sent]


def _asked(fields: Fields, wanted: Mapping[str, Sequence[str]], *, templated: bool) -> list[Message]:
    chat = fields.first(wanted["messages"])
    if chat is None or re.fullmatch(r"[\d.]+", str(chat)):  # it may be only a count
        return [*earlier(fields), *given(fields.first(wanted["question"]), templated=templated)]
    said = transcript(chat)
    if not (said and said[-1].role == "assistant"):
        return said
    question = fields.label(wanted["question"])  # the messages may be only the history
    asked = bool(question) and not any(question in each.text for each in said)
    return said + given(question, templated=False) * (asked and fields.has(wanted["answer"]))


def _problem(fields: Fields, reply: object) -> str:
    statuses = map(plain, fields.each(names.STATUS, objects=False))
    error = any(plain(each).lower() not in NO for each in fields.each(names.ERROR))
    if error or any(map(_FAILURE.fullmatch, statuses)) or fields.label(["status.code"]) in _OTLP_ERROR:
        return "the log says that the call failed"
    written = json.dumps([reply, fields.first(["finish_reason"])], default=str)
    return next((cause for cause, sign in _UNFINISHED.items() if sign.search(written)), "")


def _placed(step: Step, fields: Fields, columns: Mapping[str, str]) -> Step:
    """With its kind, and its place in a trace if it is a span."""
    trace, span, parent = map(fields.label, (names.TRACE, names.SPAN, names.PARENT))
    if litellm_kind := fields.label(["call_type"]):  # it gives all of a session's calls one trace id
        labels = {**step.labels, "conversation": step.labels["conversation"] or trace}
        return step._replace(kind="other" if "embedding" in litellm_kind else "model", labels=labels)
    kind = next(filter(None, (KINDS.get(str(each).lower()) for each in fields.each(names.KIND))), None)
    answer = fields.has(["answer"])  # then a parent is only the turn before
    if not trace or (answer and fields.has(["record"])) or not (span or kind or (parent and not answer)):
        return step
    if kind in ("tool", "retriever"):
        sent = call(fields.label(names.TOOL), fields.first(names.ARGUMENTS)) if kind == "tool" else []
        step = step._replace(given=context(fields.first(names.RESULT)), sent=sent)
    return step._replace(
        id=step.id if "id" in columns else trace,
        kind=kind or ("model" if fields.has(names.MESSAGES) else "chain"),
        trace=trace,
        span=span or fields.label(["id"]) or digest(step),
        parent=parent,
        transcript=False,
    )
