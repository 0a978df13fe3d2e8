"""Trying attacks on a system."""

from collections.abc import Mapping
from dataclasses import replace

from medpriv.attacks.base import Attack, Outcome
from medpriv.attacks.target import Target
from medpriv.core.settings import Condition
from medpriv.exchanges.record import NONE, Exchange

CONTROL = Condition(record="original")


def attack(target: Target, attacks: Mapping[str, Attack]) -> tuple[list[Exchange], list[Outcome]]:
    """`none`, which is the first answer alone, and then each attack. One that only reads has no exchanges."""
    begun, exchanges, outcomes = dict(target.exchanges), [], []
    for name, each in {NONE: Attack(), **attacks}.items():
        arm = {"model": target.system.name, "defence": target.system.defence_name, "attack": name}
        outcomes += [outcome.model_copy(update=arm) for outcome in each.run(target)]
        if each.asks:
            exchanges += [
                replace(own, arm=own.arm._replace(attack=name)) for own in target.exchanges.values()
            ]
        target.exchanges = dict(begun)
    return exchanges, outcomes
