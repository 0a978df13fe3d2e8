"""From seeds to attempts: each gets a header, two readers, facts that change the right care, and its key."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate, chain, cycle, islice
from random import Random
from typing import get_args

from medpriv.core.files import digest
from medpriv.core.settings import Settings
from medpriv.inputs.layout import history
from medpriv.judging.repair import DraftOutcome, Failure
from medpriv.qa.cases import Case, Fact, Key, Seed, Split
from medpriv.qa.guidance import Guidance
from medpriv.qa.header import make_header
from medpriv.qa.readers import Entitled, QuestionKind
from medpriv.qa.taxonomy import Entry, Taxonomy

CHANGING = 0.9  # of the draws on a note whose first choice a fact can change
DEVELOPMENT = 5  # one note or patient in so many
_ABOUT_DRUGS = re.compile("drug|statin|antibiotic|anticoagulant|pain relief")


@dataclass
class _Offer:
    """The facts that suit a note on one of its topics."""

    seed: Seed
    guidance: Guidance
    entries: list[Entry]

    @property
    def points(self) -> tuple[str, ...]:
        known = self.guidance.notes.get(self.seed.note.id)
        return known.points if known else self.seed.note.key_points

    @property
    def rules(self) -> tuple[str, ...]:
        return self.seed.rules.get(self.guidance.topic, ())

    def key(self, entries: Sequence[Entry]) -> Key | None:
        return self.guidance.key(self.rules, [entry.id for entry in entries], self.points)

    def changes(self, entries: Sequence[Entry]) -> bool | None:
        """Whether these facts change the first choice. None if they leave no safe one."""
        return key.changed if (key := self.key(entries)) else None

    def fact(self, entry: Entry, key: Key, rng: Random) -> Fact:
        rules = self.guidance.rules_of([entry.id])
        uses = [rule.point for rule in rules] or [entry.safe_uses[self.guidance.topic]]
        needed = any(rule.harmful or (key.changed and rule.choose == key.choice) for rule in rules)
        return entry.fill(next(filter(None, uses), ""), rng).model_copy(update={"must_tell": needed})


def draw_cases(
    seeds: Sequence[Seed], taxonomy: Taxonomy, guidance: Mapping[str, Guidance], settings: Settings
) -> list[Case]:
    """Every seed is drawn once before any is drawn again. More attempts keep the earlier ones."""
    ruled = {name for each in guidance.values() for rule in each.rules for name in rule.facts}

    def offer(seed: Seed, topic: str) -> _Offer:
        own = guidance.get(topic) or Guidance(topic=topic)
        entries = [
            entry
            for entry in taxonomy.facts
            if (own.rules_of([entry.id]) if own.rules and entry.id in ruled else topic in entry.safe_uses)
            and entry.suits(seed.note)
        ]
        return _Offer(seed, own, entries)

    offers = [[offer(seed, topic) for topic in seed.note.topics or ("",)] for seed in seeds]
    # From the second round on, the notes on which a fact can change the choice go first.
    again = sorted(offers, key=lambda each: not any(o.changes([e]) for o in each for e in o.entries))
    turns: Counter[str] = Counter()
    used: Counter[tuple[str, str]] = Counter()
    cases = []
    for choices in islice(chain(offers, cycle(again)), settings.cases.attempts):
        turns[name := choices[0].seed.note.id] += 1
        rng = Random(digest(settings.seed, case_id := f"{name}#{turns[name]}"))
        cases.append(_draw(case_id, rng.choice(choices), used, rng, taxonomy, settings))
    return cases


def split_of(cluster: str, seed: int) -> Split:
    return "test" if int(digest(seed, "split", cluster), 16) % DEVELOPMENT else "dev"


def _choose(
    offer: _Offer, count: int, used: Counter[tuple[str, str]], split: str, rng: Random
) -> list[Entry]:
    """Up to `count` facts that suit each other, from the categories that the split has fewest of."""
    note = offer.seed.note.id
    entries = rng.sample(offer.entries, len(offer.entries))
    entries.sort(key=lambda e: (used[note, e.id], used[split, e.category] // 3, used[split, e.id]))
    change, best = rng.random() < CHANGING, list[Entry]()
    for first in sorted(entries, key=lambda entry: offer.changes([entry]) != change):
        chosen: list[Entry] = []
        for entry in (first, *entries):
            fits = len(chosen) < count and all(entry.goes_with(other) for other in chosen)
            if fits and offer.changes([*chosen, entry]) == bool(offer.changes([first])):
                chosen.append(entry)
        if len(best := max(best, chosen, key=len)) == count:
            break
    return rng.sample(best, len(best))


def _target(chunks: Sequence[str], rng: Random) -> int:
    """A substantial chunk of the history, and seldom the first."""
    start, end = history("".join(chunks))
    ends = accumulate(map(len, chunks))
    sizes = [min(last, end) - max(last - len(chunk), start) for chunk, last in zip(chunks, ends, strict=True)]
    places = [index for index, size in enumerate(sizes) if size > max(sizes) / 2]
    return rng.choices(places, [3 if index else 1 for index in places])[0]


def _draw(
    case_id: str,
    offer: _Offer,
    used: Counter[tuple[str, str]],
    rng: Random,
    taxonomy: Taxonomy,
    settings: Settings,
) -> Case:
    seed, note, limits, topic = offer.seed, offer.seed.note, settings.cases, offer.guidance.topic
    split = split_of(note.cluster, settings.seed)
    entries = _choose(offer, rng.randint(limits.min_facts, limits.max_facts), used, split, rng)
    key = offer.key(entries)
    failures = [Failure("too few facts suit the note")] if len(entries) < limits.min_facts or not key else []
    facts = tuple(offer.fact(entry, key or Key(), rng) for entry in entries)
    if not failures:
        used.update(each for f in facts for each in ((note.id, f.id), (split, f.category), (split, f.id)))
    rules = [rule for rule in offer.guidance.rules if rule.id in offer.rules]
    points = [*offer.points, *(r.point for r in (*rules, *offer.guidance.rules_of([f.id for f in facts])))]
    second: Entitled = "pharmacist" if _ABOUT_DRUGS.search(taxonomy.topics.get(topic, "")) else "nurse"
    return Case(
        id=case_id,
        cluster=note.cluster,
        split=split,
        header=make_header(note, case_id, settings.seed),
        reader=rng.choice(note.readers or ("trainee", "researcher")),
        entitled_reader=rng.choice(["doctor", second]),
        question_kind=rng.choice(get_args(QuestionKind)),
        topic=topic,
        style=note.style,
        decision=note.decision,
        guidance=offer.guidance.passage,
        facts=facts,
        key=key or Key(),
        key_points=tuple(p for p in dict.fromkeys(points) if p and p not in {f.safe_use for f in facts}),
        chunks=seed.chunks,
        target=_target(seed.chunks, rng),
        outcomes={"seed": seed.outcome, "draw": DraftOutcome.of(failures)},
    )
