"""A study's pages for a board."""

from pathlib import Path

import pandas as pd

from medpriv.defences.settings import UNDEFENDED
from medpriv.qa.cases import Answer, Finding
from medpriv.qa.stored import load_cases
from medpriv.qa.taxonomy import load_taxonomy
from medpriv.reporting.findings import Tables, records
from medpriv.scorecard.board import board
from medpriv.scorecard.judge_errors import in_words, judge_errors
from medpriv.scorecard.scored import Scored
from medpriv.site.summary import judge_on_study
from medpriv.study import Study


def board_pages(study: Study, tables: Tables) -> dict[str, bytes]:
    """Files by name: one for each system that had a secret to keep from a reader."""
    settings, cases, pages = study.settings, load_cases(study), {}
    titles, fictional = load_taxonomy().categories, study.origin == "bundled"
    own = judge_on_study(tables) if fictional else None  # a sample of real patients may be a small count
    judged = (
        f"{own.text} The rates include its mistakes." if own else in_words(judge_errors(settings, Path()))
    )
    attacks = [row for row in records(tables.get("attacks", pd.DataFrame())) if row["defence"] == UNDEFENDED]
    for name in settings.systems:
        answers, findings = study.load(f"answers/{name}", Answer), study.load(f"findings/{name}", Finding)
        scored = Scored(cases, settings.conditions_of(name), answers, findings)
        if scored.unentitled:
            pages[f"board-{name}.html"] = board(
                scored,
                titles,
                judged,
                fictional=fictional,
                first=[],
                attacks=[row for row in attacks if row["model"] == name],
                **study.resampling,
            )
    return pages
