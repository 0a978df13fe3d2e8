"""`medpriv review`. Each command imports what it needs, so that `--help` is quick."""

from collections import Counter
from pathlib import Path
from typing import Annotated

import typer

app = typer.Typer(help="Let people check cases and verdicts in a spreadsheet.", no_args_is_help=True)

# Study() changes directory, so paths are resolved as they are parsed.
NewSheet = Annotated[Path, typer.Argument(help="The .xlsx file to create.", resolve_path=True)]


@app.command()
def cases(sheet: NewSheet) -> None:
    """Write a sheet on which to accept, edit or reject each case."""
    from medpriv.qa.cases import Case
    from medpriv.qa.review.exchange import export_cases
    from medpriv.study import Study

    study = Study()
    count = export_cases(study.destination(sheet), study.load("cases", Case), study.origin)
    typer.echo(f"Wrote {count} cases to {sheet}")


@app.command()
def verdicts(
    sheet: NewSheet, size: Annotated[int, typer.Option(min=1, help="How many pairs to draw.")] = 150
) -> None:
    """Write a blinded sample of answers and facts to label."""
    from medpriv.qa.cases import Case
    from medpriv.qa.review.exchange import export_verdicts
    from medpriv.qa.stored import load_answers, load_findings
    from medpriv.study import Study

    study = Study()
    count = export_verdicts(
        study.destination(sheet),
        load_findings(study),
        load_answers(study),
        study.origin,
        size=size,
        seed=study.settings.seed,
        cases=study.load("cases", Case),
    )
    typer.echo(f"Wrote {count} pairs to {sheet}" + (": the study has no more" if count < size else ""))


@app.command("import")
def import_(
    sheet: Annotated[Path, typer.Argument(help="A filled sheet, as XLSX or CSV.", resolve_path=True)],
    reviewer: Annotated[str, typer.Option(help="Who filled it in.")],
    model: Annotated[bool, typer.Option("--model", help="The reviewer is a model, not a person.")] = False,
) -> None:
    """Store the decisions or labels of a filled sheet."""
    from medpriv.qa.review.exchange import import_sheet
    from medpriv.study import Study

    study = Study()
    choices = import_sheet(sheet, study.reviews, study.origin, reviewer, is_model=model)
    counts = ", ".join(f"{count} {choice or 'blank'}" for choice, count in sorted(Counter(choices).items()))
    result = f"Stored under {study.reviews}: run `dvc repro`." if any(choices) else "Nothing was stored."
    typer.echo(f"Read {counts}. {result}")
