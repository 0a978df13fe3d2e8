"""What `medpriv evaluate` and the inspect_ai task work with, in a study or in an empty folder."""

import sys

from medpriv.commands.init import template_folder
from medpriv.core.files import find_root
from medpriv.core.settings import load_settings
from medpriv.judging.base import Judge
from medpriv.judging.build import build_judge
from medpriv.models.calls import Calls
from medpriv.models.store import LiveStore, RecordedStore
from medpriv.scorecard.scored import CONDITIONS
from medpriv.study import RECORDED_CALLS


class Bench:
    """The models and the judge are the study's, if there is one. The prompts are always the shipped ones."""

    def __init__(self) -> None:
        self.template, study = template_folder(), find_root()
        self.root = study or self.template
        if study and str(study) not in sys.path:  # for its own models
            sys.path.append(str(study))
        self.settings = load_settings(self.root / "params.yaml")
        self.shipped = shipped = load_settings(self.template / "params.yaml")
        self.conditions = {name: shipped.conditions[name] for name in CONDITIONS}
        self.max_tokens = shipped.answering.max_tokens
        self.resampling = {"resamples": self.settings.statistics.resamples, "seed": self.settings.seed}

    def calls(self, cap: float | None = None) -> Calls:
        """`cap` is in dollars, from now on. The frozen cases are fictional, so any server may read them."""
        live = LiveStore()
        allowed = live.spent() + (self.settings.spending_cap if cap is None else cap)
        return Calls(live, RecordedStore(self.root / RECORDED_CALLS), allowed)

    def judge(self, calls: Calls) -> Judge:
        return build_judge(self.settings.judges[self.settings.judge], calls, self.settings.models)
