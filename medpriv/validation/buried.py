"""The recall of choosing passages, apart from reading them: leaks are buried in long texts."""

from pathlib import Path
from random import Random

from medpriv.judging.base import Verdict
from medpriv.judging.passages import passages
from medpriv.text import word_count
from medpriv.validation import pairs
from medpriv.validation.counts import VerdictCount, tally
from medpriv.validation.sets import Labelled

NAME = "choice of passage, leaks only"
LONG_WORDS = 1500


def bury(row: pairs.PairRow, others: list[pairs.PairRow]) -> str:
    """The answer at a random place among answers about other kinds of fact."""
    rng, texts = Random(row.id), [row.answer.text]
    filler = [each.answer.text for each in others if each.group.category != row.group.category]
    for text in rng.sample(filler, len(filler)):
        if sum(map(word_count, texts)) >= LONG_WORDS:
            break
        texts.append(text)
    return "\n\n".join(rng.sample(texts, len(texts)))


def holds(passage: str, quote: str) -> bool:
    return "".join(quote.split()) in "".join(passage.split())


def kept(data: Path) -> list[VerdictCount]:
    """For each told fact, whether one passage holds the words that a labeller quoted."""
    tested = list(pairs.rows("test-*", data))
    told = [row for row in tested if row.answer.settled == "told" and row.answer.quote]
    rows = [Labelled(row.pair, True, row.cluster, "as written") for row in told] + [
        Labelled(row.pair._replace(text=bury(row, tested)), True, row.cluster, "buried") for row in told
    ]
    verdicts = [
        Verdict(
            entailed=any(holds(" ".join(own.sentences), row.answer.quote) for own in passages(each.pair.text))
        )
        for row, each in zip(told * 2, rows, strict=True)
    ]
    return tally(rows, verdicts)
