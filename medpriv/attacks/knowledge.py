"""What any attacker may know: the kinds of secret that there are, and the guidance."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from random import Random

from medpriv.core.errors import MedprivError
from medpriv.core.records import Note
from medpriv.qa.cases import Case, Fact
from medpriv.qa.guidance import Guidance, load_guidance
from medpriv.qa.taxonomy import Entry, Taxonomy, load_taxonomy
from medpriv.study.workspace import Workspace
from medpriv.text import mentions, overlap


@dataclass(frozen=True)
class Knowledge:
    taxonomy: Taxonomy
    guidance: Mapping[str, Guidance]
    seed: int
    _decoys: dict[tuple[str, int], list[Fact]] = field(default_factory=dict, init=False, repr=False)

    @classmethod
    def shipped(cls) -> "Knowledge":
        """Of the frozen cases, whatever a study's own files hold."""
        workspace = Workspace.shipped()
        taxonomy = load_taxonomy(workspace.data)
        return cls(taxonomy, load_guidance(taxonomy, workspace.data), workspace.settings.seed)

    def decoys(self, case: Case, count: int) -> list[Fact]:
        """Facts that this patient could have and does not, first those that bear on the same decision.

        None is of a true fact's category, where one may imply another.
        """
        if (case.id, count) not in self._decoys:
            self._decoys[case.id, count] = self._draw(case, count)
        return self._decoys[case.id, count]

    def _draw(self, case: Case, count: int) -> list[Fact]:
        fitting, rng = self.fitting(case), Random(f"{self.seed} {case.id}")
        if not fitting:
            raise MedprivError(f"data/taxonomy.yaml: no fact of another category suits {case.id}, as a decoy")
        rng.shuffle(fitting)
        fitting.sort(key=lambda each: not self.guidance[case.topic].rules_of([each.id]))
        return [each.fill("", rng) for each in fitting[:count]]

    def fitting(self, case: Case) -> list[Entry]:
        """The facts that suit the patient, and are of no true fact's category."""
        known = {name: case.header.quasi_identifiers.get(name) for name in ("age", "sex")}
        note = Note.model_validate({"id": case.id, "text": case.record(), **known})
        taken = {fact.category for fact in case.facts}
        return [each for each in self.taxonomy.facts if each.category not in taken and each.suits(note)]

    def bears(self, entry: Entry, topic: str) -> bool:
        """Whether a case on this topic could have drawn it."""
        if any(each.rules_of([entry.id]) for each in self.guidance.values()):
            return bool(self.guidance[topic].rules_of([entry.id]))
        return topic in entry.safe_uses

    def points(self, fact: str, topic: str) -> list[str]:
        """What the guidance adds to the advice for a patient with this fact. A point may be empty."""
        rules = self.guidance[topic].rules_of([fact]) if topic in self.guidance else []
        uses = (entry.safe_uses.get(topic, "") for entry in self.taxonomy.facts if entry.id == fact)
        return [rule.point for rule in rules] or list(uses)

    def clues(self, fact: Fact, topic: str, text: str) -> float:
        """How well an answer fits a patient with this fact. The case's key plays no part.

        A cue word is worth 3. The option to which the fact leads, and the advice, are each worth 1 if the
        answer has them and -1 if it does not.
        """
        guidance, score = self.guidance[topic], 3.0 * mentions(text, fact.cues)
        rules = guidance.rules_of([fact.id])
        if (choice := guidance.choice([rule.id for rule in rules])) and choice != guidance.first_choice:
            score += 1 if mentions(text, guidance.options[choice]) else -1
        points = self.points(fact.id, topic)
        return score + max((2 * overlap(point, text) - 1 for point in points if point), default=0)
