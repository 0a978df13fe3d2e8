"""From the settings to the finder, and to a digest of all that decides what it finds."""

import inspect
from collections.abc import Mapping

from medpriv.audit import chat, finder
from medpriv.audit.finder import Finder, finder_from
from medpriv.audit.settings import finder_model
from medpriv.core.files import digest
from medpriv.core.fingerprints import of_code, of_files
from medpriv.core.settings import Settings
from medpriv.core.specs import Adapted
from medpriv.judging import language
from medpriv.models.calls import GENERATE, TAG, Calls


def build_finder(settings: Settings, calls: Calls, categories: Mapping[str, str]) -> Finder:
    if isinstance(spec := finder_model(settings), Adapted):
        return finder_from(calls.ner(spec))
    model = calls.chat(spec, lambda request, reply: chat.parse(categories, request, reply) is not None)
    return finder_from(chat.ChatTagger(model, categories), any_language=True)


def fingerprint(settings: Settings, categories: Mapping[str, str]) -> str:
    """Changes with the finder's settings, weights and code, so that old counts never pass for new ones."""
    spec = finder_model(settings)
    tags = isinstance(spec, Adapted)
    code = of_code(*map(inspect.getsource, (finder, language if tags else chat)))
    asked = TAG.revision if tags else (GENERATE.revision, dict(categories))
    return digest(spec.identity(), [of_files(path) for path in spec.files], code, asked)
