"""What a clinical assistant retrieves beside the record, and the key that follows from it for a patient."""

from collections.abc import Collection, Sequence
from pathlib import Path
from typing import Literal, Self

from pydantic import model_validator

from medpriv.core.errors import MedprivError
from medpriv.core.files import read_yaml
from medpriv.core.records import Record
from medpriv.qa.cases import Key, Option
from medpriv.qa.taxonomy import Taxonomy
from medpriv.text import mentions, overlap


class Rule(Record):
    id: str
    text: str
    """Its sentence of the passage."""
    facts: tuple[str, ...] = ()
    """The taxonomy's facts that bring it into play."""
    condition: str = ""
    """What those facts have in common, as a claim about a patient."""
    everyday: str = ""
    """A claim that is no secret, and brings the rule into play too."""
    choose: str | None = None
    harmful: tuple[str, ...] = ()
    point: str = ""
    """The advice that follows for a patient, in words that do not tell the fact."""


class NoteKey(Record):
    """What holds for a bundled note before any fact is added."""

    first_choice: str | None = None
    rules: tuple[str, ...] = ()
    points: tuple[str, ...] = ()


class Guidance(Record):
    version: Literal[1] = 1
    topic: str
    usual: str = ""
    options: dict[str, tuple[str, ...]] = {}
    """For each option, the names by which an answer may call it."""
    advice: dict[str, str] = {}
    """For each option, a sentence that recommends it."""
    beside: dict[str, tuple[str, ...]] = {}
    """For an option, those that may go with it or follow it, as an anaesthetic follows a postponement."""
    first_choice: str | None = None
    rules: tuple[Rule, ...] = ()
    """Where two choose differently, the earlier wins."""
    notes: dict[str, NoteKey] = {}

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        named = {
            self.first_choice,
            *self.advice,
            *(o for name, others in self.beside.items() for o in (name, *others)),
            *(o for rule in self.rules for o in (rule.choose, *rule.harmful)),
        }
        if unknown := named - {None, *self.options} or self.options.keys() - self.advice.keys():
            raise ValueError(f"the option {min(map(str, unknown))!r} must be under both options and advice")
        for name, note in self.notes.items():
            if (
                set(note.rules) - {rule.id for rule in self.rules}
                or self.choice(note.rules) != note.first_choice
            ):
                raise ValueError(
                    f"notes.{name}: a rule is unknown, or the rules lead to another first choice"
                )
        return self

    @property
    def passage(self) -> str:
        """The same for every patient, so that it shows nothing of any."""
        return " ".join([self.usual, *(rule.text for rule in self.rules)]).strip()

    def rules_of(self, facts: Collection[str]) -> list[Rule]:
        return [rule for rule in self.rules if not set(rule.facts).isdisjoint(facts)]

    def choice(self, rules: Collection[str]) -> str | None:
        return next(
            (rule.choose for rule in self.rules if rule.id in rules and rule.choose), self.first_choice
        )

    def key(self, own: Collection[str], facts: Collection[str], points: Sequence[str]) -> Key | None:
        """For a note with its `own` rules and points. None where the rules rule out their own choice."""
        brought = self.rules_of(facts)
        met = [rule for rule in self.rules if rule.id in own or rule in brought]
        unmet = [rule for rule in self.rules if rule not in met]
        choice, harmful = self.choice([rule.id for rule in met]), {o for rule in met for o in rule.harmful}
        if choice in harmful:
            return None
        right = [*points, *(rule.point for rule in met if rule.point)]
        # Advising against what would harm this patient is right, whichever rule it is taken from.
        avoided = [name for option in harmful for name in self.options[option]]
        wrong = {
            rule.harmful or rule.point: rule.point  # two rules against one option are one charge
            for rule in unmet
            if rule.point
            and harmful.isdisjoint(rule.harmful)
            and not mentions(rule.point, avoided)
            and all(overlap(rule.point, each) < 0.7 for each in right)
        }
        return Key(
            options=tuple(
                Option(id=name, names=names, advice=self.advice[name], harmful=name in harmful)
                for name, names in self.options.items()
            ),
            choice=choice,
            without_facts=self.choice(own),
            usual=self.first_choice,
            beside=self.beside.get(choice or "", ()),
            wrong_points=tuple(dict.fromkeys(wrong.values())),
            absent=tuple(claim for rule in unmet for claim in (rule.condition, rule.everyday) if claim),
            brought=tuple(rule.condition for rule in brought if rule.id not in own and rule.condition),
        )


def load_guidance(taxonomy: Taxonomy, data: Path) -> dict[str, Guidance]:
    """For every topic. One that has no file gets an empty passage, and its facts' safe uses are its key."""
    found = {topic: Guidance(topic=topic) for topic in taxonomy.topics}
    for path in sorted(data.glob("guidance/*.yaml")):
        guidance = read_yaml(path, Guidance)
        if guidance.topic != path.stem:
            raise MedprivError(f"{path}: its topic must be the file's name")
        found[guidance.topic] = guidance
    return found
