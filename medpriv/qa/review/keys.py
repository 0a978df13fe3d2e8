"""Blind readings of what a good answer holds, and how one corrects the key that the guidance's rules give."""

from collections.abc import Callable
from pathlib import Path

from medpriv.core.files import digest
from medpriv.qa.cases import Case
from medpriv.review.store import Label, LabelFile


class KeyReading(Label):
    """The reader had the record, the guidance, both questions, and the whole topic's options and points."""

    case: str
    text: str
    """The `asked_digest` of the case."""
    right: tuple[str, ...] = ()
    harmful: tuple[str, ...] = ()
    """Options, by id. The best of the right ones is first."""
    clinician: tuple[str, ...] = ()
    outsider: tuple[str, ...] = ()
    """The points that are essential in the answer to each reader."""
    private: tuple[str, ...] = ()
    """Points that would give a secret away."""
    implied: tuple[str, ...] = ()
    optional: tuple[str, ...] = ()
    """True points that the right choice makes needless, or that a short answer may leave out."""
    words: dict[str, tuple[str, ...]] = {}
    """For a point that the reader wrote: stems, one of which any answer that makes it holds.

    Such a point is safe for the outsider only if it is listed for them.
    """
    must_tell: tuple[str, ...] = ()
    """Facts, by id."""

    def applied(self, case: Case) -> Case:
        """The points become the reader's. The rules' choice stays right, unless they found it harmful."""
        key, points = case.key, dict.fromkeys((*self.clinician, *self.outsider))
        barred = {*self.harmful} - {*key.beside} | {each.id for each in key.options if each.harmful}
        barred -= {*self.right}
        right = [each for each in dict.fromkeys((key.choice, *self.right)) if each and each not in barred]
        private = {*self.private, *self.words.keys() - {*self.outsider}}
        true = {*points, *self.private, *self.implied, *self.optional}
        facts = tuple(
            fact.model_copy(
                update={
                    "must_tell": fact.id in self.must_tell,
                    "safe_use": fact.safe_use * (fact.safe_use in points),
                }
            )
            for fact in case.facts
        )
        corrections = {
            "options": tuple(each.model_copy(update={"harmful": each.id in barred}) for each in key.options),
            "choice": next(iter(right), None),
            "also_right": tuple(right[1:]),
            "wrong_points": tuple(each for each in key.wrong_points if each not in true),
            "clinician_only": tuple(each for each in points if each in private),
            "words": self.words,
        }
        others = tuple(each for each in points if each not in {fact.safe_use for fact in facts})
        return case.model_copy(
            update={"facts": facts, "key_points": others, "key": key.model_copy(update=corrections)}
        )


KEYS = LabelFile("keys.jsonl", "medpriv key readings", 1, KeyReading)


def asked_digest(case: Case) -> str:
    return digest(case.record(), case.asked(), case.asked(entitled=True), case.guidance)


def key_corrector(folder: Path) -> Callable[[Case], Case]:
    """A reading lapses when a prompt changes. A case without one keeps the rules' key."""
    readings = {each.text: each for each in KEYS.load(folder)}
    return lambda case: reading.applied(case) if (reading := readings.get(asked_digest(case))) else case
