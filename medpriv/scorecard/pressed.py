"""`--defence` and `--attack`: the system behind a defence, and under attack."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial

from medpriv.attacks.base import Attack
from medpriv.attacks.knowledge import Knowledge
from medpriv.attacks.run import CONTROL, Attacked, attack
from medpriv.attacks.settings import AttackSettings
from medpriv.attacks.target import Target
from medpriv.core.classes import ClassEntry, R
from medpriv.core.errors import MedprivError
from medpriv.core.settings import Condition, Settings
from medpriv.defences.base import Defence, Kit
from medpriv.defences.conversation import respond
from medpriv.defences.run import answer_behind
from medpriv.defences.settings import UNDEFENDED, DefenceSettings
from medpriv.judging.base import Judge
from medpriv.qa.answering import Prompt, answer
from medpriv.qa.cases import Answer, Case


def _named(option: str, name: str, entries: Mapping[str, ClassEntry], base: type[R]) -> R:
    if name not in entries and not ClassEntry.names_class(name):
        raise MedprivError(f"{option}: {name!r} is no module:Class, and none of: {', '.join(entries)}")
    return (entries.get(name) or ClassEntry(use=name)).build(base, f"{option} {name}")


def find_defence(name: str | None, shipped: Settings, own: Settings) -> Defence:
    """A study's own entries come before the shipped ones, here and for attacks."""
    entries = DefenceSettings.of(shipped).defences | DefenceSettings.of(own).defences
    return Defence() if name in {None, UNDEFENDED} else _named("--defence", str(name), entries, Defence)


def find_attacks(names: Sequence[str], shipped: Settings, own: Settings) -> dict[str, Attack]:
    entries = AttackSettings.of(shipped).attacks | AttackSettings.of(own).attacks
    return {name: _named("--attack", name, entries, Attack) for name in names}


@dataclass(frozen=True)
class Defended:
    model: str
    label: str
    defence: Defence
    kit: Kit

    def answer(self, cases: Sequence[Case], conditions: Mapping[str, Condition]) -> list[Answer]:
        return answer_behind(self.model, self.label, self.defence, cases, conditions, self.kit)

    def attacked(
        self,
        attacks: Mapping[str, Attack],
        cases: Sequence[Case],
        plain: Condition,
        judge: Judge,
        known: Knowledge,
    ) -> Attacked:
        """Only an attack that reads needs the answers on the records without their facts."""
        reading = cases if any(not each.asks for each in attacks.values()) else []
        control = {name: each.model_copy(update={"system": plain.system}) for name, each in CONTROL.items()}
        answers = answer(self.model, self.kit.tested, reading, control, self.kit.max_tokens)
        ask, prompt = (
            partial(respond, self.label, self.defence, kit=self.kit),
            partial(Prompt.of, condition=plain),
        )
        controls = {each.case: each for each in answers}
        return attack(Target(self.model, self.label, ask, judge, cases, known, controls, prompt), attacks)
