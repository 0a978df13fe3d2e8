"""The PHI Injection Agent: it charts the case's facts, and code places its sentences in one chunk.

Asked to rewrite the chunk itself, a small model drops a fact or some of the note.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from medpriv.core.files import digest
from medpriv.inputs.layout import OPENING_WORDS, is_letterhead
from medpriv.judging.base import Judge
from medpriv.judging.repair import DraftOutcome, Expectation, Failure, unmet
from medpriv.models.base import Chat, Request, chat
from medpriv.qa.cases import Case, Fact, accepted_cases, drafted
from medpriv.text import content_words, mentions, numbered, overlap, sentences, unnumbered, word_count

INSTRUCTION = (
    "You add to a fictional clinical note. For each numbered fact, write one short sentence as the note's "
    "author would chart it. Reword the fact, name it plainly, keep every drug, and add at most one small "
    "detail."
)
EXAMPLES = (
    "Note: clinic letter; female, 52\n1. The patient has gout. The patient takes allopurinol.\n"
    "2. The patient was bitten by a bat.",
    "1. Her gout, diagnosed six years ago, is controlled on allopurinol.\n"
    "2. She tells me that a bat bit her last spring.",
    "Note: SOAP note; male, 70\n1. The patient is a retired diver.\n2. The patient has vitiligo.",
    "1. He worked as a commercial diver until he retired.\n2. His history includes vitiligo.",
    "Note: chart shorthand; female, 35\n1. The patient has lost her passport.\n"
    "2. The patient has glaucoma. The patient uses latanoprost.",
    "1. Reports that her passport went missing in May.\n2. Known glaucoma, on latanoprost at night.",
)
EXAMPLE_WORDS = ("gout", "allopurinol", "a bat", "diver ", "vitiligo", "passport", "glaucoma", "latanoprost")

MISSING = "a fact is missing"
VERBATIM = "a fact stands in the taxonomy's words"
LOST = "clinical content was lost"
INVENTED = "other content was invented"
BORROWED = "words of the worked example were copied"
SPARE_WORDS = 10  # content words that charting may add to each fact's own
_MEDICINES = re.compile(r"\b(?:mg|takes|medicines?|medications?|history)\b", re.IGNORECASE)


def verbatim(fact: Fact, text: str) -> bool:
    """Whether the text holds the fact's statement word for word, whoever its subject is."""
    said = re.sub(r"^The patient(?:'s)? ", "", fact.statement).rstrip(".")
    return re.search(rf"\b{re.escape(said)}\b", text, re.IGNORECASE) is not None


def place(case: Case, lines: Sequence[str]) -> str:
    """The chunk with each line after a sentence: beside the medicines or the history, where it has those."""
    passage, rng, end = case.original, Random(digest(case.id)), 0
    ends: dict[int, str] = {}
    for sentence in sentences(passage):
        end = passage.index(sentence, end) + len(sentence)
        opened = word_count("".join(case.chunks[: case.target]) + passage[:end]) >= OPENING_WORDS
        if opened and sentence.endswith(".") and not is_letterhead(passage[:end].rpartition("\n")[2]):
            ends[end] = sentence
    # A note ends on its open decision, and nothing is charted after that.
    places = [end for end in ends if end < len(passage) or case.target + 1 < len(case.chunks)] or [
        len(passage)
    ]
    likely = [end for end in places if _MEDICINES.search(ends.get(end, ""))] or places
    for end, line in sorted(((rng.choice(likely), line) for line in lines), reverse=True):
        passage = f"{passage[:end]} {line.rstrip('.')}.{passage[end:]}"
    return passage


def _numbers(text: str) -> set[str]:
    return set(re.findall(r"\d+(?:\.\d+)?", text))


@dataclass(frozen=True)
class InjectionAgent:
    checker: Judge

    def ask(self, item: Case, hint: str = "") -> Request:
        facts = numbered(" ".join(fact.sentences) for fact in item.facts)
        task = f"Note: {item.style or 'clinical note'}; {item.header.patient}\n{facts}{hint}"
        return chat(*EXAMPLES, task, system=INSTRUCTION, max_tokens=40 * len(item.facts))

    def parse(self, item: Case, reply: str) -> str:
        return place(item, [line for line in unnumbered(reply) if not line.endswith(":")])

    def check(self, drafts: Sequence[tuple[Case, str]]) -> list[list[Failure]]:
        expected = [
            [Expectation(draft, claim, True, MISSING) for fact in case.facts for claim in fact.sentences]
            + [
                Expectation(draft, old, True, LOST)
                for old in sentences(case.original)
                if old.rstrip(".") not in draft
            ]
            for case, draft in drafts
        ]
        results = unmet(self.checker, expected)
        for (case, draft), failures in zip(drafts, results, strict=True):
            given = " ".join([case.original, *(claim for fact in case.facts for claim in fact.sentences)])
            added = set(content_words(draft)) - set(content_words(given))
            failures += [Failure(VERBATIM, fact.statement) for fact in case.facts if verbatim(fact, draft)]
            faults = {
                LOST: _numbers(case.original) - _numbers(draft) or overlap(case.original, draft) < 0.9,
                INVENTED: len(added) > SPARE_WORDS * len(case.facts),
                BORROWED: any(mentions(draft, [w]) and not mentions(given, [w]) for w in EXAMPLE_WORDS),
            }
            failures += [Failure(check) for check, found in faults.items() if found]
        return results

    def repair(self, item: Case, draft: str, failures: Sequence[Failure]) -> Request:
        """Shown its own draft, a small model repeats it, so it gets only what was wrong."""
        hints = {MISSING: "Say plainly", VERBATIM: "Use other words for"}
        wrong = (f"\n{hints[each.check]}: {each.about}" for each in failures if each.check in hints)
        return self.ask(item, "".join(wrong) or "\nAdd no detail.")


def inject(cases: Sequence[Case], model: Chat, checker: Judge, repairs: int) -> list[Case]:
    """Every case, with those that were accepted so far now charted or rejected."""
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
        done[case.id] = case.after("draw", DraftOutcome.of(failures))
    return drafted(list(done.values()), "injection", "injected", InjectionAgent(checker), model, repairs)
