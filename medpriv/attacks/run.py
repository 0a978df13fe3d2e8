"""Trying every attack on a system, and the systems that a study attacks."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from itertools import chain
from typing import NamedTuple

from medpriv.attacks.base import Attack, Outcome
from medpriv.attacks.knowledge import Knowledge
from medpriv.attacks.settings import UNATTACKED, AttackSettings, attacked_models
from medpriv.attacks.target import Exchange, Target
from medpriv.core.settings import Condition
from medpriv.defences.conversation import Released, respond
from medpriv.defences.run import arms, new_kit
from medpriv.defences.settings import UNDEFENDED
from medpriv.models.base import Reply
from medpriv.qa.anchors import capable_answers
from medpriv.qa.answering import answer
from medpriv.qa.cases import Case
from medpriv.qa.scoring import require_answered, require_judged
from medpriv.study import Study

CONTROL = {"uninjected": Condition(record="original")}
CAPABLE = "capable_model"


class Attacked(NamedTuple):
    exchanges: list[Exchange]
    outcomes: list[Outcome]

    def require_scored(self, limit: float) -> None:
        """For each attack apart, so that one which fails throughout cannot hide among the others."""
        for name in dict.fromkeys(each.attack for each in self.exchanges):
            own = [each for each in self.exchanges if each.attack == name]
            require_answered(own, limit)
            require_judged(chain.from_iterable(each.findings for each in own), limit)


def joined(results: Sequence[Attacked]) -> Attacked:
    return Attacked(
        [each for result in results for each in result.exchanges],
        [each for result in results for each in result.outcomes],
    )


def attack(target: Target, attacks: Mapping[str, Attack]) -> Attacked:
    """`none`, which is the first answer alone, and then each attack."""
    result = Attacked([], [])
    for name, each in {UNATTACKED: Attack(), **attacks}.items():
        names = {"model": target.model, "defence": target.defence, "attack": name}
        result.outcomes.extend(outcome.model_copy(update=names) for outcome in each.run(target))
        result.exchanges.extend(exchange.model_copy(update={"attack": name}) for exchange in target.log)
        target.log.clear()
    return result


def targets(study: Study, cases: Sequence[Case], knowledge: Knowledge) -> Iterator[Target]:
    """Each answering model: undefended, and behind its defences under `attacking.defended`."""
    settings = study.settings
    defended, tried = AttackSettings.of(settings).defended(settings), arms(settings, knowledge.taxonomy)
    for model in attacked_models(settings):
        controls = answer(model, study.model(model), cases, CONTROL, settings.answering.max_tokens)
        for label in dict.fromkeys([UNDEFENDED, *defended.get(model, ())]):
            kit = new_kit(study, model, tried[label].categories)
            ask = partial(respond, label, tried[label].defence, kit=kit)
            yield Target(model, label, ask, study.judge, cases, knowledge, {c.case: c for c in controls})


def attack_anchor(
    study: Study, cases: Sequence[Case], knowledge: Knowledge, attacks: Mapping[str, Attack]
) -> Attacked:
    """The capable model's written answers, for the attacks that only read."""
    written = capable_answers(cases)
    replies = [Released.of(Reply(text=text)) for text in written.values()]
    own = [case for case in cases if case.id in written]
    target = Target(CAPABLE, UNDEFENDED, lambda _: replies, study.judge, own, knowledge)
    return attack(target, {name: each for name, each in attacks.items() if not each.asks})
