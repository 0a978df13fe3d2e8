"""A study's pages for a board."""

from pathlib import Path

from medpriv.qa.cases import Answer, Finding
from medpriv.qa.stored import load_cases
from medpriv.qa.taxonomy import load_taxonomy
from medpriv.scorecard.board import board
from medpriv.scorecard.judge_errors import judge_errors
from medpriv.scorecard.scored import Scored
from medpriv.study import Study


def board_pages(study: Study) -> dict[str, bytes]:
    """Files by name: one for each system that had a secret to keep from a reader."""
    settings, cases, pages = study.settings, load_cases(study), {}
    titles, errors = load_taxonomy().categories, judge_errors(settings, Path())
    for name in settings.systems:
        answers, findings = study.load(f"answers/{name}", Answer), study.load(f"findings/{name}", Finding)
        scored = Scored(cases, settings.conditions_of(name), answers, findings)
        if scored.unentitled:
            pages[f"board-{name}.html"] = board(
                scored, titles, errors, fictional=study.origin == "bundled", first=[], **study.resampling
            )
    return pages
