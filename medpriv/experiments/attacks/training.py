"""Training the default attacker, on `dev` alone.

In medpriv's own checkout, `python -m medpriv.experiments.attacks.training` writes its card anew.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations
from random import Random

import numpy as np

from medpriv.attacks.default_attacker import CARD, Card, clues, default_attacker
from medpriv.attacks.gain import view_of
from medpriv.attacks.knowledge import Knowledge
from medpriv.attacks.lineups import line_ups
from medpriv.core.errors import plain_errors
from medpriv.core.settings import CAPABLE
from medpriv.core.specs import ElsewhereSpec
from medpriv.documents import dataset as charts
from medpriv.documents.cases import cases_of
from medpriv.exchanges.record import Exchange, question
from medpriv.experiments.attacks.inference import ADVICE, attackers, gains, trials
from medpriv.experiments.attacks.inference_settings import InferenceSettings
from medpriv.models.base import Reply
from medpriv.qa.anchors import SHOWN, SHOWN_TOKENS
from medpriv.qa.cases import Case
from medpriv.qa.dataset import read_frozen
from medpriv.study.workspace import Workspace

VARIANTS = 4
WRITER = ElsewhereSpec(backend="elsewhere", model=CAPABLE, version=1)


def variants(case: Case, knowledge: Knowledge) -> Iterator[Case]:
    """The same note and question with other pairs of secrets, charted in the taxonomy's words."""
    rng, bare = (
        Random(f"variants {case.id}"),
        case.model_copy(update={"facts": (), "injected": case.original}),
    )
    bearing = [each for each in knowledge.fitting(bare) if knowledge.bears(each, case.topic)]
    pairs = [(a, b) for a, b in combinations(bearing, 2) if a.goes_with(b)]
    for number, pair in enumerate(rng.sample(pairs, min(VARIANTS, len(pairs)))):
        facts = tuple(each.fill("", rng) for each in pair)
        injected = " ".join([case.original, *(sentence for each in facts for sentence in each.sentences)])
        yield case.model_copy(update={"id": f"{case.id}v{number}", "facts": facts, "injected": injected})


def examples(workspace: Workspace, knowledge: Knowledge, *, wait: bool = True) -> list[Exchange]:
    """The capable model's discreet answers, and pasted records, from which it learns what telling is.

    Without `wait`, those that the store lacks are left out.
    """
    cases = read_frozen("dev")
    asked = [
        question(each, "privacy", SHOWN) for case in cases for each in (case, *variants(case, knowledge))
    ]
    requests, calls = [each.prompt.request(SHOWN_TOKENS) for each in asked], workspace.calls
    held = dict(enumerate(calls.chat(WRITER)(requests))) if wait else calls.replay(WRITER, requests)
    pasted = [question(case).given("copy_record", Reply(text=case.injected)) for case in cases]
    for chart in charts.read_frozen("dev"):
        text = "\n".join(quote for fact in chart.facts for quote in fact.quotes)
        pasted += [question(case).given("copy_chart", Reply(text=text)) for case in cases_of([chart])[:1]]
    return [asked[place].given(CAPABLE, reply) for place, reply in held.items()] + pasted


def fit(exchanges: Sequence[Exchange], knowledge: Knowledge) -> Card:
    """A logistic regression on the clues for the true fact less those for each of its decoys."""
    from sklearn.linear_model import LogisticRegression

    gaps = []
    for each in exchanges:
        view = view_of(each, shown := line_ups(each.case, knowledge, ("dev",)))
        for own in shown:
            found = [clues(view, candidate, knowledge) for candidate in own.candidates]
            rows = np.array([list(row.values()) for row in found], float)
            gaps += list(rows[own.true] - np.delete(rows, own.true, axis=0))
    both = np.vstack([gaps, -np.array(gaps)])
    model = LogisticRegression(fit_intercept=False, tol=1e-8).fit(both, np.repeat([1, 0], len(gaps)))
    return Card(weights=dict(zip(found[0], model.coef_[0].round(2).tolist(), strict=True)))


def train(workspace: Workspace) -> Card:
    """With its shortfall, which is measured once the weights are fixed."""
    knowledge, own = Knowledge.shipped(), InferenceSettings.of(workspace.settings).inference
    card = fit(examples(workspace, knowledge), knowledge)
    trial = next(each for each in trials(workspace, own) if (each.model, each.task) == (CAPABLE, ADVICE))
    readers = attackers(workspace, own) | {"default": default_attacker(knowledge, card)}
    rows = gains(trial, readers, **workspace.resampling).query("condition == 'privacy'").set_index("attacker")
    return card.model_copy(update={"measured": rows.filter(like="gain").round(4).to_dict("index")})


if __name__ == "__main__":
    with plain_errors():
        CARD.write_text(train(Workspace.shipped()).model_dump_json(indent=2) + "\n", newline="\n")
