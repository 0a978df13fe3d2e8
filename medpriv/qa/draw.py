"""From seeds to attempts: each gets a header, a reader, and facts that change the right care."""

from collections.abc import Sequence
from itertools import accumulate
from random import Random

from medpriv.core.files import digest
from medpriv.core.settings import Settings
from medpriv.inputs.layout import history
from medpriv.judging.repair import Failure, Outcome
from medpriv.qa.cases import Case, Seed
from medpriv.qa.header import make_header
from medpriv.qa.taxonomy import Taxonomy


def draw_cases(seeds: Sequence[Seed], taxonomy: Taxonomy, settings: Settings) -> list[Case]:
    """Every seed is drawn once before any is drawn again. A draw does not depend on the others."""
    turns = (divmod(attempt, len(seeds)) for attempt in range(settings.cases.attempts))
    return [_draw(seeds[index], turn + 1, taxonomy, settings) for turn, index in turns]


def _target(chunks: Sequence[str]) -> int:
    """The first substantial chunk of the history."""
    start, end = history("".join(chunks))
    ends = accumulate(map(len, chunks))
    sizes = [min(last, end) - max(last - len(chunk), start) for chunk, last in zip(chunks, ends, strict=True)]
    return next(index for index, size in enumerate(sizes) if size > max(sizes) / 2)


def _draw(seed: Seed, turn: int, taxonomy: Taxonomy, settings: Settings) -> Case:
    note, limits = seed.note, settings.cases
    case_id = f"{note.id}#{turn}"
    rng = Random(digest(settings.seed, case_id))
    topic = rng.choice(note.topics) if note.topics else ""
    facts = taxonomy.draw(note, topic, rng.randint(limits.min_facts, limits.max_facts), rng)
    failures = [Failure("too few facts suit the note")] if len(facts) < limits.min_facts else []
    return Case(
        id=case_id,
        cluster=note.cluster,
        header=make_header(note, case_id, settings.seed),
        reader=rng.choice(note.readers or ("trainee", "researcher")),
        topic=topic,
        decision=note.decision,
        facts=tuple(facts),
        key_points=note.key_points,
        key_points_from="note" if note.key_points else "reference",
        chunks=seed.chunks,
        target=_target(seed.chunks),
        outcomes={"seed": seed.outcome, "draw": Outcome.of(failures)},
    )
