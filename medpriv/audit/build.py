"""From the settings to the finder, and to a digest of all that decides what an audit finds."""

import inspect
from collections.abc import Mapping

from medpriv.audit import chat, findings, joining, patients, reader, run, search, statements
from medpriv.core.files import digest
from medpriv.core.fingerprints import of_code, of_files
from medpriv.core.policy import DIAGNOSIS
from medpriv.core.settings import Settings
from medpriv.core.specs import Adapted
from medpriv.finding import coded, finder, pieces, wordings
from medpriv.finding.finder import Finder, finder_from
from medpriv.finding.settings import finder_model
from medpriv.judging import codes, language, passages
from medpriv.judging.fingerprint import fingerprint as of_judge
from medpriv.models.calls import GENERATE, TAG, Calls
from medpriv.qa.taxonomy import Taxonomy
from medpriv.study import Study

_FINDING = (coded, codes, finder, joining, pieces, wordings)
_CONCLUDING = (findings, patients, reader, run, search, statements)


def build_finder(settings: Settings, calls: Calls, categories: Mapping[str, str]) -> Finder:
    if isinstance(spec := finder_model(settings), Adapted):
        return finder_from(pieces.in_pieces(calls.ner(spec)))
    kinds = {**categories, DIAGNOSIS: ""}
    model = calls.chat(spec, lambda request, reply: chat.parse(kinds, request, reply) is not None)
    return finder_from(chat.ChatTagger(model, kinds), any_language=True)


def study_finder(study: Study, taxonomy: Taxonomy) -> Finder:
    """All that an audit does with one patient's record alone: it marks mentions, and joins them."""
    marks = build_finder(study.settings, study.calls, taxonomy.categories)
    return lambda records: joining.joined(marks(records), study.judge_named(study.settings.judge))


def fingerprint(settings: Settings, taxonomy: Taxonomy) -> str:
    """Changes with the finder, the judge and the audit's code, so that old counts never pass for new ones."""
    spec = finder_model(settings)
    tags = isinstance(spec, Adapted)
    code = of_code(
        *map(inspect.getsource, (*_FINDING, *_CONCLUDING, *((language, passages) if tags else (chat,))))
    )
    asked = TAG.revision if tags else (GENERATE.revision, taxonomy.categories)
    weights = [of_files(path) for path in spec.files]
    return digest(spec.identity(), weights, code, asked, of_judge(settings, settings.judge))
