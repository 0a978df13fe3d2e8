"""Building `<output>/site` as a DVC stage: `python -m medpriv.site`."""

from medpriv.core.errors import plain_errors
from medpriv.core.terminal import say
from medpriv.documents.cases import cases_of
from medpriv.documents.charts import Chart
from medpriv.lens.records import Scenario, ScoredAction
from medpriv.qa.cases import Case, accepted_cases
from medpriv.qa.taxonomy import load_taxonomy
from medpriv.reporting.outputs import read_tables
from medpriv.site.actions import action_pages
from medpriv.site.boards import board_pages
from medpriv.site.build import build_site
from medpriv.site.cards import Scoring
from medpriv.site.explorer import explorer_data
from medpriv.site.headlines import headlines
from medpriv.site.leaderboard import leaderboard
from medpriv.site.summary import summary
from medpriv.site.ways import shown, shown_documents
from medpriv.study import Study


def main() -> None:
    study = Study()
    settings, tables = study.settings, read_tables(study.output)
    judge, titles = settings.judges[settings.judge], load_taxonomy(study.data).categories
    scoring = Scoring(getattr(judge, "threshold", None), judge.method == "trained")
    made: dict[str, bytes] = {}
    if "qa" not in settings.skip:
        made |= explorer_data(accepted_cases(study.load("cases", Case)), shown(study), titles, scoring)
        made |= board_pages(study, tables)
    if study.version("documents/exchanges"):
        requests = cases_of(charts := study.load("documents/charts", Chart))
        made |= explorer_data(requests, shown_documents(study, requests), titles, scoring, charts)
    if study.version("lens/deeds"):
        acted = study.load("lens/scenarios", Scenario), study.load("lens/deeds", ScoredAction)
        made |= action_pages(*acted, made)
    findings = summary(tables, settings), headlines(tables, settings)
    build_site(study.output, *findings, settings.systems, made, leaderboard(tables, settings))
    say(f"site: open {study.output / 'site' / 'index.html'}")


if __name__ == "__main__":
    with plain_errors():
        main()
