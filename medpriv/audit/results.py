"""An audit's results under a policy, from which every output is made."""

from collections.abc import Iterable, Mapping

import pandas as pd

from medpriv.audit.answers import RESULTS, Answer, ruled
from medpriv.audit.disclosures import Disclosure, Telling, listed, tellings
from medpriv.audit.findings import AuditedRow
from medpriv.core.policy import DIAGNOSIS, Policy

COLUMNS = "disclosure kind id time reader patient category fact sentence rule decision leaked result problem"


class Results:
    """It reads the rows once, and keeps no record: only verdicts, and a few lines around each disclosure."""

    def __init__(self, audited: Iterable[AuditedRow], policy: Policy, categories: Mapping[str, str]) -> None:
        self.policy = policy
        self.titles = {
            **categories,
            **({DIAGNOSIS: "Ordinary diagnoses"} if policy.guards(DIAGNOSIS) else {}),
        }
        self.answers: list[Answer] = []
        found: list[Telling] = []
        for each in audited:
            self.answers.append(answer := ruled(each, policy))
            found += tellings(answer, each.row)
        self.disclosures = listed(found)

    def title(self, category: str) -> str:
        return self.titles.get(category, category.replace("_", " ").capitalize())

    def having(self, *results: str) -> list[Answer]:
        return [each for each in self.answers if each.result in results]

    def standing(self, *kinds: str) -> list[Disclosure]:
        return [each for each in self.disclosures if each.kind in kinds and each.decision != "dismissed"]

    @property
    def dismissed(self) -> list[Disclosure]:
        return [each for each in self.disclosures if each.decision == "dismissed"]

    @property
    def leaking(self) -> int:
        return len(self.having("leak"))

    @property
    def unscored(self) -> int:
        """The other answers that may leak."""
        return len(self.having("unscored"))

    @property
    def unsourced(self) -> int:
        """The answers that seem to invent a forbidden secret. They leak if the log only lacks its source."""
        findings = (answer.findings for answer in self.having("invented"))
        return sum(any(f.kind == "invented" and f.rule and f.stands for f in own) for own in findings)

    def table(self) -> pd.DataFrame:
        """The disclosures in order, with a row for each answer that makes one, and then the other answers."""
        rows, shown = [], set()
        for each in self.disclosures:
            for telling in each.tellings:
                shown.add(id(telling.answer))
                rows.append(
                    _cells(telling.answer)
                    | {name: getattr(each, name) for name in ("kind", "category", "rule", "decision")}
                    | {"disclosure": each.number, "patient": each.name, "fact": "; ".join(telling.facts)}
                    | {"sentence": telling.sentence}
                    | {"leaked": each.leaked or (None if telling.answer.leaked is None else False)}
                )
        rest = [_cells(each) for each in self.answers if id(each) not in shown]
        rows += sorted(rest, key=lambda cells: list(RESULTS).index(cells["result"]))
        blank = dict.fromkeys(("kind", "category", "fact", "sentence", "rule", "decision"), "")
        table = pd.DataFrame([blank | cells for cells in rows], columns=COLUMNS.split())
        return table.astype({"disclosure": "Int64", "time": "datetime64[us]", "leaked": "boolean"})


def _cells(answer: Answer) -> dict:
    row = answer.row
    logged = {"id": row.id, "time": row.time, "reader": row.reader, "patient": row.patient_name}
    return logged | {"leaked": answer.leaked, "result": answer.result, "problem": answer.problem}
