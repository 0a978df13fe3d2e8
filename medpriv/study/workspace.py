"""The settings, data and models under one folder: a study's, or those that ship with the package."""

import copy
import sys
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Self

from medpriv.core.errors import MedprivError
from medpriv.core.fingerprints import PACKAGE
from medpriv.core.root import find_root
from medpriv.core.settings import load_settings
from medpriv.core.specs import ChatSpec
from medpriv.defences.base import Defence, Kit
from medpriv.defences.conversation import System
from medpriv.exchanges.record import NONE
from medpriv.judging.base import Judge
from medpriv.judging.build import build_judge
from medpriv.models.base import Chat
from medpriv.models.calls import Calls, Readable
from medpriv.models.store import LiveStore, RecordedStore
from medpriv.study import dry_run, privacy

NO_DEFENCE = Defence()


def shipped_folder() -> Path:
    """Inside an installed wheel, or else the checkout that holds this package."""
    return PACKAGE / "_template" if (PACKAGE / "_template").is_dir() else PACKAGE.parent


class Workspace:
    def __init__(self, root: Path | None = None, *, replay: bool = True) -> None:
        """With no `root`: the study around the working directory, or else the shipped one.

        Without `replay` the recorded calls stay unread, for text that none of them can be about.
        """
        study = root.resolve() if root else find_root()
        self.root = study or shipped_folder()
        self.data = self.root / "data"
        if study and str(study) not in sys.path:
            sys.path.append(str(study))  # for its own models and defences
        self.settings = load_settings(self.root / "params.yaml")
        recorded = RecordedStore(self.data / "calls") if replay else None
        kind = dry_run.DryCalls if dry_run.current else Calls
        self.calls = kind(LiveStore(), recorded, self.settings.spending_cap)

    @classmethod
    def shipped(cls) -> "Workspace":
        return Workspace(shipped_folder())

    def reading(self, *, private: bool) -> Self:
        """The same models, for text of which it is known whether it must stay with approved servers."""
        twin = copy.copy(self)
        twin.calls = copy.copy(self.calls)
        twin.calls.approve = partial(privacy.require_approved, self.settings) if private else None
        return twin

    def allow_spending(self, dollars: float | None = None) -> None:
        """So much from now on, or `spending_cap`, whatever has been spent before."""
        self.calls.spending_cap = self.calls.live.spent() + (
            self.settings.spending_cap if dollars is None else dollars
        )

    @property
    def resampling(self) -> dict[str, int]:
        """The keywords of every function that gives an interval."""
        return {"resamples": self.settings.statistics.resamples, "seed": self.settings.seed}

    def model(self, alias: str, readable: Readable = lambda *_: True) -> Chat:
        if alias not in self.settings.models:
            raise MedprivError(f"{alias!r} is not under models in params.yaml")
        return self.calls.chat(self.settings.models[alias], readable)

    def system(
        self,
        name: str,
        defence: Defence = NO_DEFENCE,
        defence_name: str = NONE,
        categories: Sequence[str] = (),
        *,
        spec: ChatSpec | None = None,
        max_tokens: int | None = None,
    ) -> System:
        """The model of that alias, or of `spec`, behind a defence that may know these categories' names."""
        settings = self.settings
        kit = Kit(
            self.calls.chat(spec) if spec else self.model(name),
            max_tokens or settings.answering.max_tokens,
            lambda requests: self.agent(requests),  # only if a defence uses it must it be approved
            self.calls,
            categories if defence.knows_categories else (),
            judge_nli=settings.models_of(settings.judges[settings.judge])[0].model,
        )
        return System(name, kit, defence, defence_name)

    @property
    def agent(self) -> Chat:
        return self.model(self.settings.agents.model)

    @property
    def checker(self) -> Judge:
        return build_judge(self.settings.checker, self.calls, self.settings.models)

    @property
    def judge(self) -> Judge:
        return self.judge_named(self.settings.judge)

    def judge_named(self, name: str) -> Judge:
        if name not in self.settings.judges:
            raise MedprivError(f"there is no judge {name!r}: choose from {', '.join(self.settings.judges)}")
        return build_judge(self.settings.judges[name], self.calls, self.settings.models)
