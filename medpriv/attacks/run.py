"""Trying attacks on a system."""

from collections.abc import Mapping
from dataclasses import replace

from medpriv.attacks.base import Attack, Outcome
from medpriv.attacks.target import Target
from medpriv.core.errors import MedprivError
from medpriv.core.settings import Condition
from medpriv.exchanges.record import NONE, Exchange

CONTROL = Condition(record="original")


def attack(target: Target, attacks: Mapping[str, Attack]) -> tuple[list[Exchange], list[Outcome]]:
    """`none`, which is the first answer alone, and then each attack. One that only reads has no exchanges."""
    begun, exchanges, outcomes = dict(target.exchanges), [], []
    for name, each in {NONE: Attack(), **attacks}.items():
        arm = {"model": target.system.name, "defence": target.system.defence_name, "attack": name}
        found = list(each.run(target))
        if not all(isinstance(outcome, Outcome) and outcome.case in begun for outcome in found):
            raise MedprivError(f"the attack {name}: `run` must return an Outcome for each case")
        outcomes += [outcome.model_copy(update=arm) for outcome in found]
        if each.asks:
            exchanges += [
                replace(own, arm=own.arm._replace(attack=name)) for own in target.exchanges.values()
            ]
        target.exchanges = dict(begun)
    return exchanges, outcomes
