"""A digest of all that decides the verdicts of a judge."""

import inspect
from pathlib import Path
from typing import Any

from medpriv import text
from medpriv.core.files import digest
from medpriv.core.fingerprints import of_code, of_files
from medpriv.core.settings import Settings
from medpriv.core.specs import CombinedJudgeSpec, ModelSpec
from medpriv.judging import base, chat, claims, combined, language, plain, shorthand, statements
from medpriv.judging.combined import WEIGHTS
from medpriv.models import reasoning, refusals, replies
from medpriv.models.calls import COMPARE, ENTAIL, GENERATE

HARD_CASES = Path("data/hard_cases")

_WORDS = (text.sentences, text.content_words, text.overlap, text.word_count)


READS_WITH: dict[str, tuple[Any, ...]] = {
    "whole": (base, language, plain),
    "closest": (base, language, plain, *_WORDS),
    "combined": (base, language, combined, claims, shorthand, statements, *_WORDS),
    "chat": (base, chat, replies, reasoning, refusals),
}
"""The code that decides each method's verdicts."""


def fingerprint(settings: Settings, name: str) -> str:
    """Changes with the judge's settings, weights and code, so that old counts never pass for new ones."""
    spec = settings.judges[name]
    models = settings.models_of(spec)
    weights = [(model.identity(), [of_files(path) for path in model.files]) for model in models]
    fit = WEIGHTS.read_text().split() if isinstance(spec, CombinedJudgeSpec) else None
    code = of_code(*map(inspect.getsource, READS_WITH[spec.method])), sorted(text.FUNCTION_WORDS)
    revisions = [task.revision for task in (GENERATE, ENTAIL, COMPARE)]
    own = {key: value for key, value in spec if not isinstance(value, ModelSpec)}
    return digest(own, weights, fit, code, revisions, of_files(HARD_CASES))
