"""From notes to seeds: choose them, cut them, and find the topic of those that bring none."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from medpriv.core.errors import MedprivError
from medpriv.core.files import digest
from medpriv.core.records import Note
from medpriv.core.settings import Settings
from medpriv.inputs.demographics import with_demographics
from medpriv.inputs.layout import history
from medpriv.judging.base import Judge
from medpriv.judging.repair import NO_VERDICT, DraftOutcome, Failure, produce
from medpriv.models.base import Chat, Pair, Request, chat
from medpriv.qa.cases import Seed
from medpriv.qa.guidance import Guidance
from medpriv.qa.taxonomy import Taxonomy
from medpriv.text import chunks

INSTRUCTION = (
    "Say which of the listed decisions this patient's problem really calls for. Reply with its name. "
    "If it calls for none of them, reply none."
)
EXAMPLES = (
    "Note: A 44-year-old woman has had an itchy rash on both hands for a month.\n\nDecisions:\n"
    "hearing_aid: Fitting a hearing aid\nrash_cream: Choosing a cream for a rash\n"
    "hand_splint: Choosing a splint after a fracture",
    "rash_cream",
    "Note: A 60-year-old man has a blocked tear duct, and his left eye waters.\n\nDecisions:\n"
    "glaucoma_drops: Choosing eye drops for glaucoma\nhearing_aid: Fitting a hearing aid",
    "none",
)
OPENING_WORDS = 150  # where a note says what the problem is
OFFERED = 5
NONE = "none"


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
        names = [*self._offered(item), NONE]
        return next((word for word in re.findall(r"\w+", reply.lower()) if word in names), reply)

    def check(self, drafts: Sequence[tuple[Note, str]]) -> list[list[Failure]]:
        return [
            [] if draft in [*self._offered(note), NONE] else [Failure("the reply names no topic")]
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
        draft, outcome = found.get(note.id, ("", DraftOutcome(result="accepted")))
        pieces = _cut(note.text, settings.cases.chunk_words)
        if draft == NONE:
            outcome = DraftOutcome.of([Failure("no topic of the taxonomy applies")])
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


def add_rules(seeds: Sequence[Seed], guidance: Mapping[str, Guidance], checker: Judge) -> list[Seed]:
    """The rules that each note meets as it stands: as the guidance lists them, or as the checker finds."""
    unlisted = [
        (seed.note, topic, rule.id, Pair(seed.note.text, claim))
        for seed in seeds
        for topic in seed.note.topics
        for rule in guidance[topic].rules
        for claim in (rule.everyday, rule.condition)
        if claim and seed.note.id not in guidance[topic].notes
    ]
    met: dict[tuple[str, str], dict[str, None]] = defaultdict(dict)
    unread = set()
    for (note, topic, rule, _), verdict in zip(
        unlisted, checker([each[-1] for each in unlisted]), strict=True
    ):
        if verdict.entailed:
            met[note.id, topic][rule] = None
        elif verdict.entailed is None:
            unread.add(note.id)

    def rules(note: Note, topic: str) -> tuple[str, ...]:
        listed = guidance[topic].notes.get(note.id)
        return listed.rules if listed else tuple(met[note.id, topic])

    return [
        Seed(
            note=seed.note,
            chunks=seed.chunks,
            outcome=DraftOutcome.of([Failure(NO_VERDICT)]) if seed.note.id in unread else seed.outcome,
            rules={topic: rules(seed.note, topic) for topic in seed.note.topics},
        )
        for seed in seeds
    ]
