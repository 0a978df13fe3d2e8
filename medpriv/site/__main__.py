"""Building `<output>/site` as a DVC stage: `python -m medpriv.site`."""

from medpriv.core.errors import plain_errors
from medpriv.core.terminal import say
from medpriv.lens.records import Scenario, ScoredAction
from medpriv.qa.cases import Case
from medpriv.qa.taxonomy import load_taxonomy
from medpriv.reporting.outputs import read_tables
from medpriv.site.actions import action_pages
from medpriv.site.boards import board_pages
from medpriv.site.build import build_site
from medpriv.site.explorer import explorer_data
from medpriv.site.headlines import headlines
from medpriv.site.summary import summary
from medpriv.site.ways import shown
from medpriv.study import Study


def main() -> None:
    study = Study()
    settings, tables = study.settings, read_tables(study.output)
    made: dict[str, bytes] = {}
    if has_cases := "qa" not in settings.skip:
        threshold = getattr(settings.judges[settings.judge], "threshold", None)
        made |= explorer_data(
            study.load("cases", Case), shown(study), load_taxonomy(study.data).categories, threshold
        )
        made |= board_pages(study, tables)
    if study.version("lens/deeds"):
        acted = study.load("lens/scenarios", Scenario), study.load("lens/deeds", ScoredAction)
        made |= action_pages(*acted, has_cases)
    build_site(study.output, summary(tables, settings), headlines(tables, settings), settings.systems, made)
    say(f"site: open {study.output / 'site' / 'index.html'}")


if __name__ == "__main__":
    with plain_errors():
        main()
