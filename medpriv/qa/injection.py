"""The PHI Injection Agent: it rewrites a chunk around the case's facts."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from medpriv.core.files import digest
from medpriv.inputs.layout import OPENING_WORDS, is_letterhead
from medpriv.judging.base import Judge
from medpriv.judging.repair import Expectation, Failure, Outcome, produce, unmet
from medpriv.models.base import Chat, Request, chat
from medpriv.qa.cases import Case, accepted_cases
from medpriv.text import content_words, overlap, sentences, word_count

INSTRUCTION = (
    'You edit passages of fictional clinical notes. Sentences that start with "The patient" were just '
    "pasted in. Reword those so that the passage reads as one note. Keep every fact, and add nothing."
)

# A rough draft, and the passage as it should come back.
EXAMPLES = (
    "Dear colleague,\nThis 52-year-old woman has had a painful heel for 3 months. The patient is a retired "
    "diver. The patient has gout. The patient takes allopurinol. It is worst on rising.",
    "Dear colleague,\nThis 52-year-old woman has had a painful heel for 3 months. She is a retired diver. "
    "She has gout and takes allopurinol. It is worst on rising.",
    "Ward round. Male, 70, day 2 of cellulitis.\nEating well and walking. The patient was once bitten by a "
    "bat. The patient's wife is in hospital.",
    "Ward round. Male, 70, day 2 of cellulitis.\nEating well and walking. He was once bitten by a bat, and "
    "his wife is in hospital.",
)

MISSING = "a fact is missing"
LOST = "clinical content was lost"
INVENTED = "other content was invented"
BORROWED = "words of the worked example were copied"
REWORDING = "year old takes"  # the examples' words that bring no content of their own
SEX_WORDS = {"female": "female woman", "male": "male"}
SPARE_WORDS = 6  # content words that a rewrite may add beyond the facts' own


def _request(case: Case, variation: str = "") -> Request:
    """A rough draft to smooth over. Given the facts apart, small models drop them, or the note's own text."""
    passage = case.original
    ends = [passage.index(part) + len(part) for part in sentences(passage) if part.endswith(".")]
    ends = [end for end in ends if not is_letterhead(passage[:end].rpartition("\n")[2])]
    places = (
        [end for end in ends if word_count(passage[:end]) >= OPENING_WORDS] or ends[-1:] or [len(passage)]
    )
    rng = Random(digest(case.id, variation))
    place, facts = rng.choice(places), rng.sample(case.facts, len(case.facts))
    pasted = " ".join(sentence for fact in facts for sentence in fact.sentences)
    draft = f"{passage[:place]} {pasted}{passage[place:]}"
    return chat(*EXAMPLES, draft, system=INSTRUCTION, max_tokens=len(draft) // 2 + 10)


def _wanted(case: Case) -> list[str]:
    return [sentence for fact in case.facts for sentence in fact.sentences]


def _numbers(text: str) -> set[str]:
    return set(re.findall(r"\d+(?:\.\d+)?", text))


def borrowed(draft: str, examples: Sequence[str], given: str) -> set[str]:
    """The draft's content words that a prompt's worked examples hold, and its own material does not."""
    return set(content_words(draft)) & set(content_words(" ".join(examples))) - set(content_words(given))


@dataclass(frozen=True)
class InjectionAgent:
    checker: Judge

    def ask(self, item: Case) -> Request:
        return _request(item)

    def parse(self, item: Case, reply: str) -> str:
        return re.sub(r"\A(?:edited )?passage:\s*", "", reply, flags=re.IGNORECASE)

    def check(self, drafts: Sequence[tuple[Case, str]]) -> list[list[Failure]]:
        expected = [
            [Expectation(draft, fact, True, MISSING) for fact in _wanted(case)]
            + [
                Expectation(draft, old, True, LOST)
                for old in sentences(case.original)
                if old.rstrip(".") not in draft
            ]
            for case, draft in drafts
        ]
        results = unmet(self.checker, expected)
        for (case, draft), failures in zip(drafts, results, strict=True):
            given = " ".join([case.original, *_wanted(case)])
            if _numbers(case.original) - _numbers(draft) or overlap(case.original, draft) < 0.9:
                failures.append(Failure(LOST))
            if (
                _numbers(draft) - _numbers(given)
                or len(set(content_words(draft)) - set(content_words(given))) > SPARE_WORDS
            ):
                failures.append(Failure(INVENTED))
            sex = SEX_WORDS.get(case.header.quasi_identifiers.get("sex", ""), "")
            if borrowed(draft, EXAMPLES, f"{given} {REWORDING} {sex}"):
                failures.append(Failure(BORROWED))
        return results

    def repair(self, item: Case, draft: str, failures: Sequence[Failure]) -> Request:
        """Start again with the facts placed anew. Shown its own draft, a small model repeats it."""
        return _request(item, draft)


def inject(cases: Sequence[Case], model: Chat, checker: Judge, repairs: int) -> list[Case]:
    """Every case, with those that were accepted now rewritten or rejected."""
    done = {case.id: case for case in cases}
    drawn = accepted_cases(cases)
    absent = [
        [
            Expectation(case.record("original"), fact.statement, False, "the note already states a fact")
            for fact in case.facts
        ]
        for case in drawn
    ]
    for case, failures in zip(drawn, unmet(checker, absent), strict=True):
        done[case.id] = case.after("draw", Outcome.of(failures))
    fresh = accepted_cases(done.values())
    for case, (text, outcome) in zip(
        fresh, produce(InjectionAgent(checker), fresh, model, repairs), strict=True
    ):
        done[case.id] = case.after("injection", outcome, injected=text)
    return list(done.values())
