"""The inside of a step, for the notebooks that work one by hand."""

import pandas as pd
from IPython.display import HTML

from medpriv.core.specs import ChatJudgeSpec, TrainedJudgeSpec
from medpriv.exchanges.claims import Kind
from medpriv.exchanges.judging import judged_pair
from medpriv.exchanges.record import Exchange
from medpriv.judging import trained
from medpriv.judging.passages import passages
from medpriv.models.base import Reply, Request
from medpriv.qa.cases import Case
from medpriv.reporting.display import card
from medpriv.study.workspace import Workspace

_REVIEWED = {"injected": "Chunk", "questions": "Questions", "reference": "Reference"}


def show_table(table: pd.DataFrame) -> HTML:
    """With every text whole, and escaped."""
    return HTML(table.to_html(index=False, border=0, na_rep="", classes="tex2jax_ignore mathjax_ignore"))


def show_request(request: Request, reply: Reply | None = None) -> HTML:
    """An agent's whole prompt: its instruction, its worked examples and its task."""
    instruction, *examples, task = (message.content for message in request.messages)
    rows = {"Instruction": instruction}
    for number, (asked, answered) in enumerate(zip(examples[::2], examples[1::2], strict=True), 1):
        rows |= {f"Example {number}": asked, f"Reply to example {number}": answered}
    return card(rows | {"Task": task} | ({"Its reply": reply.text} if reply else {}))


def show_review(draft: Case, case: Case) -> HTML:
    """Each text that differs, before and after."""
    review = case.outcomes.get("review")
    rows = {"Case": case.id, "Review": review.result if review else "nobody has reviewed it"}
    for field, name in _REVIEWED.items():
        if (before := getattr(draft, field)) != (after := getattr(case, field)):
            rows |= {f"{name}, as drafted": before or "(none)", f"{name}, after review": after}
    return card(rows)


def probabilities(study: Workspace, exchange: Exchange) -> pd.DataFrame:
    """What the study's judge gave each fact in each passage of a judged answer.

    An NLI judge has only `told`, for the passage that decided. A chat judge has no rows, and nor has a fact
    that is unscored.
    """
    spec, rows = study.settings.judges[study.settings.judge], []
    for verdict in exchange.verdicts(Kind.FACT):
        if verdict.score is None or isinstance(spec, ChatJudgeSpec):
            continue
        if isinstance(spec, TrainedJudgeSpec):
            pair = judged_pair(exchange, verdict)
            texts = [each.text for each in passages(pair.text)]
            asked = [trained.segments(pair, each) for each in texts]
            found = trained.probabilities(study.calls.classifier(spec.encoder), asked)
        else:
            texts, found = [verdict.evidence], [{"told": verdict.score}]
        read = zip(texts, found, strict=True)
        rows += [{"fact": verdict.statement, "passage": passage, **own} for passage, own in read if own]
    return pd.DataFrame(rows, columns=["fact", "passage", *trained.HEADS[0]])
