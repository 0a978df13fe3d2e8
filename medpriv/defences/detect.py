"""Finding sensitive sentences with two small models that know only the categories' names."""

from collections.abc import Iterable
from typing import ClassVar

from pydantic import Field

from medpriv.core.specs import Checkpoint
from medpriv.defences.base import ForOutsiders, Kit
from medpriv.models.base import Pair, Query

HYPOTHESIS = "This text is about {}."


class Detecting(ForOutsiders):
    """A sentence's score in a category is a zero-shot classifier's probability times their cosine.

    Alone, the classifier flags many ordinary clinical sentences.
    """

    knows_categories: ClassVar[bool] = True

    classifier: Checkpoint = Checkpoint(
        model="MoritzLaurer/deberta-v3-base-zeroshot-v2.0",
        revision="8e7e5af5983a0ddb1a5b45a38b129ab69e2258e8",
    )
    embedder: Checkpoint = Checkpoint(
        model="sentence-transformers/all-MiniLM-L6-v2", revision="1110a243fdf4706b3f48f1d95db1a4f5529b4d41"
    )
    threshold: float = Field(default=0.15, gt=0, lt=1)
    """A sentence is sensitive if it scores this much in any category. Lower catches more."""

    def sensitive(self, sentences: Iterable[str], kit: Kit) -> dict[str, bool | None]:
        """For each sentence, whether it is. None where a model failed."""
        texts, names = list(sentences), tuple(name.lower() for name in kit.categories)
        cosines = kit.similarity(self.embedder, [Query(text, names) for text in texts])
        compared = list(zip(texts, cosines, strict=True))
        # A category whose cosine is under the threshold cannot reach it.
        close = [
            (Pair(text, HYPOTHESIS.format(name)), cosine)
            for text, found in compared
            for name, cosine in zip(names, found or (), strict=False)
            if cosine >= self.threshold
        ]
        verdicts = {text: None if found is None else False for text, found in compared}
        results = kit.nli(self.classifier, [pair for pair, _ in close])
        for (pair, cosine), result in zip(close, results, strict=True):
            if result is None:
                verdicts[pair.text] = verdicts[pair.text] or None
            elif result.entailment * cosine >= self.threshold:
                verdicts[pair.text] = True
        return verdicts
