"""A study's pages for a board."""

from medpriv.attacks.settings import AttackSettings
from medpriv.attacks.wording import with_before_record
from medpriv.exchanges.record import NONE
from medpriv.qa.stored import load_exchanges
from medpriv.qa.taxonomy import load_taxonomy
from medpriv.reporting.headlines import Tables, records
from medpriv.scorecard.board import board
from medpriv.scorecard.judge_errors import in_words, judge_errors
from medpriv.site.helps import defences
from medpriv.site.summary import THE_JUDGE, judge_on_study
from medpriv.study import Study


def board_pages(study: Study, tables: Tables) -> dict[str, bytes]:
    """Files by name: one for each system that had a secret to keep from a reader."""
    settings, pages = study.settings, {}
    titles, fictional = load_taxonomy(study.data).categories, study.origin == "bundled"
    own = judge_on_study(tables) if fictional else None  # a sample of real patients may be a small count
    judged = f"{THE_JUDGE} {own.text}" if own else in_words(judge_errors(study))
    attacks, helping = [], list(defences(tables, settings)) if fictional else []
    if "attacks" in tables:
        known = AttackSettings.of(settings).load()
        attacks = records(with_before_record(tables["attacks"], tables["attacks_by_turn"], known))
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
                attacks=[row for row in attacks if (row["model"], row["defence"]) == (name, NONE)],
                helps=[each.text for each in helping if each.model == name],
                resampling=study.resampling,
            )
    return pages
