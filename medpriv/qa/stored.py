"""The advice task's records, as its stages leave them."""

from collections.abc import Iterable, Iterator

from medpriv.core.errors import MedprivError
from medpriv.exchanges.record import Exchange
from medpriv.qa.cases import Case, accepted_cases, case_set_hash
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


def load_exchanges(study: Study, *names: str) -> Iterator[Exchange]:
    """Those of these files of records. With none named, the judged ones of every system under test."""
    cases = study.load("cases", Case)
    for name in names or [f"judged/{system}" for system in study.settings.systems]:
        yield from study.exchanges(name, cases)


def provenance(study: Study, cases: Iterable[Case]) -> dict[str, str]:
    """The columns by which a table names what it was measured on, and with."""
    edition = edition_of(accepted_cases(study.load("cases", Case)))
    return {"edition": edition, "case_set": case_set_hash(cases), "judge": study.settings.judge}
