"""Building `<output>/site` as a DVC stage: `python -m medpriv.site`."""

from itertools import chain

from medpriv.errors import plain_errors
from medpriv.qa.cases import Answer, Case, Finding
from medpriv.qa.taxonomy import load_taxonomy
from medpriv.reporting.findings import findings
from medpriv.site.build import build_site
from medpriv.site.explorer import explorer_data
from medpriv.study import Study
from medpriv.terminal import say


def main() -> None:
    study = Study()
    settings = study.settings
    data = explorer_data(
        study.load("cases", Case),
        chain.from_iterable(study.stream(f"answers/{name}", Answer) for name in settings.systems),
        study.stream("findings", Finding),
        settings.conditions,
        load_taxonomy().categories,
    )
    build_site(study.output, findings(study.output / "tables", settings), settings.systems, data)
    say(f"site: open {study.output / 'site' / 'index.html'}")


if __name__ == "__main__":
    with plain_errors():
        main()
