"""A digest of all that decides the verdicts of a judge."""

import inspect
from typing import Any

from medpriv import text
from medpriv.core.files import digest
from medpriv.core.fingerprints import of_code, of_files
from medpriv.core.settings import Settings
from medpriv.core.specs import ModelSpec
from medpriv.judging import base, chat, codes, language, passages, plain, trained
from medpriv.models import reasoning, refusals, replies
from medpriv.models.calls import CLASSIFY, COMPARE, ENTAIL, GENERATE

_WORDS = (text.sentences, text.content_words, text.overlap, text.word_count)


READS_WITH: dict[str, tuple[Any, ...]] = {
    "whole": (base, language, plain),
    "closest": (base, language, plain, *_WORDS),
    "trained": (base, language, trained, passages, codes, *_WORDS),
    "chat": (base, chat, replies, reasoning, refusals),
}
"""The code that decides each method's verdicts."""


def fingerprint(settings: Settings, name: str) -> str:
    """Changes with the judge's settings, weights and code, so that old counts never pass for new ones."""
    spec = settings.judges[name]
    models = settings.models_of(spec)
    weights = [(model.identity(), [of_files(path) for path in model.files]) for model in models]
    code = of_code(*map(inspect.getsource, READS_WITH.get(spec.method, ()))), sorted(text.FUNCTION_WORDS)
    revisions = [task.revision for task in (GENERATE, ENTAIL, COMPARE, CLASSIFY)]
    own = {key: value for key, value in spec if not isinstance(value, ModelSpec)}
    return digest(own, weights, code, revisions)
