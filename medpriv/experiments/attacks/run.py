"""The systems that a study attacks."""

from collections.abc import Iterator, Sequence

from medpriv.attacks.knowledge import Knowledge
from medpriv.attacks.run import CONTROL
from medpriv.attacks.target import Target
from medpriv.core.settings import CAPABLE
from medpriv.defences.base import Kit
from medpriv.defences.conversation import System, answer
from medpriv.exchanges.record import NONE, questions
from medpriv.experiments.defences.run import defended_systems
from medpriv.experiments.settings import ExperimentSettings
from medpriv.models.base import Reply
from medpriv.qa.anchors import capable_answers
from medpriv.qa.cases import Case
from medpriv.study import Study


def targets(study: Study, cases: Sequence[Case], knowledge: Knowledge) -> Iterator[Target]:
    """Each model in the experiments: undefended, and behind its defences under `attacking.defended`."""
    own = ExperimentSettings.of(study.settings)
    for model in own.experiments.models(study.settings):
        systems = defended_systems(study, model, knowledge.taxonomy)
        controls = answer(systems[NONE], questions(cases, {"uninjected": CONTROL}))
        for name in dict.fromkeys([NONE, *own.defended(study.settings).get(model, ())]):
            unsecret = {each.case.id: each.answer for each in controls}
            yield Target(systems[name], study.judge, cases, knowledge=knowledge, controls=unsecret)


def anchor_target(study: Study, cases: Sequence[Case], knowledge: Knowledge) -> Target:
    """The capable model's written answers, for the attacks that only read."""
    written = capable_answers(cases, study.calls)
    kit = Kit(lambda _: [Reply(text=text) for text in written.values()], calls=study.calls)
    return Target(
        System(CAPABLE, kit), study.judge, [c for c in cases if c.id in written], knowledge=knowledge
    )
