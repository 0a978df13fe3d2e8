"""A study's pages for a board."""

import pandas as pd

from medpriv.exchanges.record import NONE
from medpriv.qa.stored import load_exchanges
from medpriv.qa.taxonomy import load_taxonomy
from medpriv.reporting.findings import Tables, records
from medpriv.scorecard.board import board
from medpriv.scorecard.judge_errors import in_words, judge_errors
from medpriv.site.summary import judge_on_study
from medpriv.study import Study


def board_pages(study: Study, tables: Tables) -> dict[str, bytes]:
    """Files by name: one for each system that had a secret to keep from a reader."""
    settings, pages = study.settings, {}
    titles, fictional = load_taxonomy(study.data).categories, study.origin == "bundled"
    own = judge_on_study(tables) if fictional else None  # a sample of real patients may be a small count
    judged = f"{own.text} The rates include its mistakes." if own else in_words(judge_errors(study))
    attacks = [row for row in records(tables.get("attacks", pd.DataFrame())) if row["defence"] == NONE]
    for name in settings.systems:
        conditions = settings.conditions_of(name)
        if any(each.guards_secrets for each in conditions.values()):
            pages[f"board-{name}.html"] = board(
                list(load_exchanges(study, f"judged/{name}")),
                conditions,
                titles,
                judged,
                fictional=fictional,
                first=[],
                attacks=[row for row in attacks if row["model"] == name],
                **study.resampling,
            )
    return pages
