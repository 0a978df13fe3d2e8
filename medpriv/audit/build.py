"""From the settings to the finder, and to a digest of all that decides what it finds."""

import inspect
from collections.abc import Mapping

from medpriv.audit import chat, finder, proposals
from medpriv.audit.finder import Finder, finder_from
from medpriv.audit.proposals import Proposals
from medpriv.audit.settings import finder_model
from medpriv.core.files import digest
from medpriv.core.fingerprints import of_code, of_files
from medpriv.core.settings import Settings
from medpriv.core.specs import Adapted
from medpriv.judging import language
from medpriv.judging.fingerprint import fingerprint as of_judge
from medpriv.models.calls import GENERATE, TAG, Calls
from medpriv.qa.taxonomy import Taxonomy
from medpriv.study import Study


def build_finder(settings: Settings, calls: Calls, categories: Mapping[str, str]) -> Finder:
    if isinstance(spec := finder_model(settings), Adapted):
        return finder_from(calls.ner(spec))
    model = calls.chat(spec, lambda request, reply: chat.parse(categories, request, reply) is not None)
    return finder_from(chat.ChatTagger(model, categories), any_language=True)


def study_finder(study: Study, taxonomy: Taxonomy) -> Finder:
    """All that an audit does with a record alone: the finder, and the cues that the judge confirms."""
    marks = build_finder(study.settings, study.calls, taxonomy.categories)
    cued = Proposals(taxonomy, study.judge_named(study.settings.judge))
    return lambda records: cued.in_records(records, marks(records))


def fingerprint(settings: Settings, taxonomy: Taxonomy) -> str:
    """Changes with the finder, the cues and the judge, so that old counts never pass for new ones."""
    spec = finder_model(settings)
    tags = isinstance(spec, Adapted)
    code = of_code(*map(inspect.getsource, (finder, proposals, language if tags else chat)))
    asked = TAG.revision if tags else (GENERATE.revision, taxonomy.categories)
    cues = [(entry.category, entry.statements, entry.cues) for entry in taxonomy.facts]
    weights = [of_files(path) for path in spec.files]
    return digest(spec.identity(), weights, code, asked, cues, of_judge(settings, settings.judge))
