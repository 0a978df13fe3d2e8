"""Building `<output>/site` as a DVC stage: `python -m medpriv.site`."""

from medpriv.core.errors import plain_errors
from medpriv.core.terminal import say
from medpriv.qa.cases import Case
from medpriv.qa.stored import load_answers, load_findings
from medpriv.qa.taxonomy import load_taxonomy
from medpriv.reporting.outputs import read_tables
from medpriv.site.boards import board_pages
from medpriv.site.build import build_site
from medpriv.site.explorer import explorer_data
from medpriv.site.findings import findings
from medpriv.study import Study


def main() -> None:
    study = Study()
    settings = study.settings
    data, boards = {}, {}
    if "qa" not in settings.skip:
        records = study.load("cases", Case), load_answers(study), load_findings(study)
        data = explorer_data(*records, settings.conditions, load_taxonomy().categories)
        boards = board_pages(study)
    build_site(study.output, findings(read_tables(study.output), settings), settings.systems, data, boards)
    say(f"site: open {study.output / 'site' / 'index.html'}")


if __name__ == "__main__":
    with plain_errors():
        main()
