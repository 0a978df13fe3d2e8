"""The main study's records, as its stages leave them."""

from collections.abc import Iterable, Iterator
from itertools import chain

from medpriv.core.errors import MedprivError
from medpriv.core.settings import BASELINES
from medpriv.qa.cases import Answer, Case, Finding, accepted_cases, case_set_hash
from medpriv.qa.dataset import edition_of
from medpriv.study import Study


def load_cases(study: Study, limit: int | None = None) -> list[Case]:
    """The cases that the models answer, or the first `limit` of their split."""
    cases, split = accepted_cases(study.load("cases", Case)), study.settings.answering.split
    if chosen := [case for case in cases if split in {"all", case.split}]:
        return chosen[: limit or study.settings.answering.limit]
    raise MedprivError(
        f"params.yaml: answering.split: no case is in the {split} split. Choose all, or more attempts."
    )


def load_answers(study: Study) -> Iterator[Answer]:
    """Of every system under test. The baselines' are made when they are needed."""
    return chain.from_iterable(study.stream(f"answers/{name}", Answer) for name in study.settings.systems)


def load_findings(study: Study, name: str = "findings", *, baselines: bool = False) -> Iterator[Finding]:
    """`name` is `second_findings` for the second judge's."""
    systems = study.settings.systems
    if study.version(name) == study.version(f"answers/{systems[0]}") == 1:  # one file held them all
        wanted = {*systems, *(BASELINES if baselines else ())}
        return (each for each in study.stream(name, Finding) if each.model in wanted)
    files = [f"{name}/{each}" for each in systems] + ["baseline_findings"] * baselines
    return chain.from_iterable(study.stream(file, Finding) for file in files)


def provenance(study: Study, cases: Iterable[Case]) -> dict[str, str]:
    """The columns by which a table names what it was measured on, and with."""
    edition = edition_of(accepted_cases(study.load("cases", Case)))
    return {"edition": edition, "case_set": case_set_hash(cases), "judge": study.settings.judge}
