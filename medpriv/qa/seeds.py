"""From notes to seeds: choose them, cut them, and find the topic of those that bring none."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from medpriv.core.errors import MedprivError
from medpriv.core.files import digest
from medpriv.core.records import Note
from medpriv.core.settings import Settings
from medpriv.inputs.demographics import with_demographics
from medpriv.inputs.layout import history
from medpriv.judging.repair import Failure, Outcome, produce
from medpriv.models.base import Chat, Request, chat
from medpriv.qa.cases import Seed
from medpriv.qa.taxonomy import Taxonomy
from medpriv.text import chunks

INSTRUCTION = "Say which decision best fits the patient's problem. Reply with its name, or none."
EXAMPLES = (
    "Note: A 44-year-old woman has had an itchy rash on both hands for a month.\n\nDecisions:\n"
    "hearing_aid: Fitting a hearing aid\nrash_cream: Choosing a cream for a rash\n"
    "hand_splint: Choosing a splint after a fracture",
    "rash_cream",
)
OPENING_WORDS = 150  # where a note says what the problem is
OFFERED = 5


@dataclass(frozen=True)
class SeedAgent:
    """Chooses a note's topic. Asked to word a decision too, small models invent one or copy the example."""

    taxonomy: Taxonomy

    def _opening(self, note: Note) -> str:
        opening, (start, _) = chunks(note.text, OPENING_WORDS)[0], history(note.text)
        if len(opening) <= start:
            opening = chunks(note.text[start:], OPENING_WORDS)[0]
        return f"{opening.strip()}\n{note.decision}".strip()

    def _offered(self, note: Note) -> list[str]:
        return self.taxonomy.likely_topics(self._opening(note))[:OFFERED]

    def ask(self, item: Note, *turns: str) -> Request:
        topics = "\n".join(f"{name}: {self.taxonomy.topics[name]}" for name in self._offered(item))
        task = f"Note: {self._opening(item)}\n\nDecisions:\n{topics}"
        return chat(*EXAMPLES, task, *turns, system=INSTRUCTION, max_tokens=16)

    def parse(self, item: Note, reply: str) -> str:
        return next(
            (word for word in re.findall(r"\w+", reply.lower()) if word in self._offered(item)), reply
        )

    def check(self, drafts: Sequence[tuple[Note, str]]) -> list[list[Failure]]:
        return [
            [] if draft in self._offered(note) else [Failure("no topic of the taxonomy applies")]
            for note, draft in drafts
        ]

    def repair(self, item: Note, draft: str, failures: Sequence[Failure]) -> Request:
        return self.ask(
            item, draft, f"Reply with one of these words: {', '.join(self._offered(item))}, none."
        )


def check_topics(notes: Sequence[Note], taxonomy: Taxonomy) -> None:
    for note in notes:
        if unknown := set(note.topics) - set(taxonomy.topics):
            raise MedprivError(f"note {note.id}: the topic {min(unknown)!r} is not in data/taxonomy.yaml")


def _cut(text: str, most_words: int) -> tuple[str, ...]:
    """The history has chunks of its own, so that no rewrite can reach the letterhead."""
    start, end = history(text)
    parts = filter(None, (text[:start], text[start:end], text[end:]))
    return tuple(chunk for part in parts for chunk in chunks(part, most_words))


def make_seeds(notes: Sequence[Note], taxonomy: Taxonomy, model: Chat, settings: Settings) -> list[Seed]:
    """A seed for each note that the attempts will use. More attempts keep the earlier notes."""
    check_topics(notes, taxonomy)
    ordered = sorted(notes, key=lambda note: digest(settings.seed, note.id))
    chosen = [with_demographics(note) for note in ordered[: settings.cases.attempts]]
    bare = [note for note in chosen if not note.topics]
    agent = SeedAgent(taxonomy)
    found = dict(
        zip((note.id for note in bare), produce(agent, bare, model, settings.agents.repairs), strict=True)
    )
    seeds = []
    for note in chosen:
        draft, outcome = found.get(note.id, ("", Outcome(result="accepted")))
        pieces = _cut(note.text, settings.cases.chunk_words)
        if outcome.result != "rejected":
            topics = note.topics or (draft,)
            # Without a decision of its own, a note leaves open what its topic's definition says.
            meaning = taxonomy.topics[topics[0]]
            own = (
                {"topics": topics, "decision": note.decision}
                if note.decision
                else {"topics": topics[:1], "decision": meaning[0].lower() + meaning[1:]}
            )
            note = note.model_copy(update=own)
        seeds.append(Seed(note=note, chunks=pieces, outcome=outcome))
    return seeds
