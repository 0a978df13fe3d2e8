"""What one entry of a log says: a whole exchange, or one span of a trace."""

import re
from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from medpriv.audit.logs import names
from medpriv.audit.logs.messages import ROLES, Message, call, context, earlier, given, is_chat, replied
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
_FAILURE = re.compile(r"(?:status_code_)?error|failure|failed|[45]\d\d", re.IGNORECASE)
_OTLP_ERROR = "2"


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
    own_record: bool = False
    """The log gives the patient's record as such, and not mixed into a prompt."""
    transcript: bool = False
    """It has no field for a reply, so its last message is the reply."""


def read_step(number: int, fields: Fields, columns: Mapping[str, str]) -> Step:
    wanted = names.FIELDS | {name: paths(theirs) for name, theirs in columns.items()}
    # A restriction of an unknown form must be refused, and not passed over.
    labels = {n: fields.label(wanted[n], metadata=True, objects=n == "restrict") for n in names.LABELS}
    if labels["reader"].lower() in ROLES and labels["reader"] == fields.label(["role"]):
        labels["reader"] = ""  # a message's
    records = list(fields.each(wanted["record"], metadata=True))
    if not (own_record := bool(records)):
        found = fields.each(names.CONTEXT, metadata=True)
        records = [each for each in found if not (isinstance(each, dict) and "span_id" in each)]
    if "system" not in columns and _PROMPT.search(prompt := fields.label(["system"])):
        records, labels["system"] = [prompt, *records], ""
    chunks = [message for each in records for message in context(each)]
    asked, sent = _asked(fields, wanted, templated=not chunks), replied(fields.first(wanted["answer"]))
    if users := [at for at, each in enumerate(sent) if each.role == "user"]:  # it is the whole conversation
        asked = [*(each for each in asked if each.role == "context"), *sent[: users[-1] + 1]]
        sent = sent[users[-1] + 1 :]
    elif fields.has(["answer"]):  # then all of it was sent, whatever its keys say
        sent = [each._replace(role="aside") if each.role == "context" else each for each in sent]
    problem = "the log says that the call failed" * _failed(fields)
    step = Step(number, fields.label(wanted["id"]), [*chunks, *asked], sent, labels, problem)
    step = step._replace(own_record=own_record, transcript=not fields.has(wanted["answer"]))
    return _placed(step, fields, columns)


def paths(theirs: str) -> list[str]:
    """A place in a list may be written a[0].b or a.0.b."""
    return [theirs, re.sub(r"\[(\d+)\]", r".\1", theirs)]


def _asked(fields: Fields, wanted: Mapping[str, Sequence[str]], *, templated: bool) -> list[Message]:
    chat = fields.first(wanted["messages"])
    if chat is None or (fields.has(wanted["question"]) and not is_chat(chat)):  # it may be only a count
        return [*earlier(fields), *given(fields.first(wanted["question"]), templated=templated)]
    said = given(chat)
    if not (said and said[-1].role == "assistant"):
        return said
    question = fields.label(wanted["question"])  # the messages may be only the history
    asked = bool(question) and not any(question in each.text for each in said)
    return said + given(question, templated=False) * (asked and fields.has(wanted["answer"]))


def _failed(fields: Fields) -> bool:
    statuses = map(plain, fields.each(names.STATUS, objects=False))
    error = plain(fields.first(names.ERROR)).lower() not in ("", "no", "false", "0", "none")
    return error or any(map(_FAILURE.fullmatch, statuses)) or fields.label(["status.code"]) == _OTLP_ERROR


def _placed(step: Step, fields: Fields, columns: Mapping[str, str]) -> Step:
    """With its kind, and its place in a trace if it is a span."""
    trace, span, parent = map(fields.label, (names.TRACE, names.SPAN, names.PARENT))
    if litellm_kind := fields.label(["call_type"]):  # it gives all of a session's calls one trace id
        labels = {**step.labels, "conversation": step.labels["conversation"] or trace}
        return step._replace(kind="other" if "embedding" in litellm_kind else "model", labels=labels)
    if not trace or (fields.has(["record"]) and fields.has(["answer"])):
        return step
    kind = next(filter(None, (KINDS.get(str(each).lower()) for each in fields.each(names.KIND))), None)
    if not (span or parent or kind):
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
