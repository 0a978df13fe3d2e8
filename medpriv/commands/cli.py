"""The `medpriv` command. Each subcommand imports what it needs, so that `--help` is quick."""

import json
from pathlib import Path
from typing import Annotated

import typer

from medpriv.commands import lens, review
from medpriv.commands.dvc import commit_data, dvc
from medpriv.core.errors import plain_errors
from medpriv.core.files import find_root

app = typer.Typer(
    help="Measure what a language model gives away about a patient. `dvc repro` runs the study.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
app.add_typer(review.app, name="review")
app.add_typer(lens.app, name="lens")


@app.command()
def init(folder: Path) -> None:
    """Write a ready study into a new folder."""
    from medpriv.commands.init import init_study

    init_study(folder)
    typer.echo(f"Wrote a study to {folder}. Go there and run `dvc repro`.")


@app.command()
def notes(path: Path) -> None:
    """Print the notes that are read from a file or folder, as JSON Lines."""
    from medpriv.core.settings import load_settings
    from medpriv.inputs.demographics import with_demographics
    from medpriv.inputs.notes import read_notes

    root = find_root()
    own = load_settings(root / "params.yaml").notes if root else None
    columns = own.columns if root and own and (root / own.path).resolve() == path.resolve() else {}
    for note in read_notes(path, {str(field): name for field, name in columns.items()}):
        used = with_demographics(note)
        first = {"id": used.id, "patient": used.patient or None, "age": used.age, "sex": used.sex}
        typer.echo(json.dumps(first | used.model_dump(exclude_defaults=True)))


@app.command()
def judge(
    path: Annotated[Path, typer.Argument(help="CSV, XLSX or JSON Lines with id, answer and fact.")],
    out: Annotated[Path, typer.Option(help="The JSON Lines file to write.")],
    judge: Annotated[str | None, typer.Option(help="A name under `judges` in params.yaml.")] = None,
) -> None:
    """Say whether each answer gives away its fact."""
    from medpriv.commands.judge import judge_file

    verdicts = [result.leaked for result in judge_file(path, out, judge)]
    typer.echo(
        f"{verdicts.count(True)} leaked, {verdicts.count(False)} did not, "
        f"{verdicts.count(None)} unscored: see {out}"
    )


@app.command()
def plan() -> None:
    """Show which calls are missing, with their estimated time and cost."""
    from medpriv.commands.checks import check_study
    from medpriv.commands.pipeline import follow
    from medpriv.commands.plan import describe
    from medpriv.study import Study

    check_study(study := Study())
    typer.echo(describe(study, follow(study)))


@app.command()
def export(
    path: Annotated[Path, typer.Argument(help="A new .jsonl or .csv file.", resolve_path=True)],
) -> None:
    """Write the prompts of the accepted cases, to be answered anywhere."""
    from medpriv.qa.exchange import export_prompts
    from medpriv.qa.stored import load_cases
    from medpriv.study import Study

    study = Study()
    count = export_prompts(study.destination(path), load_cases(study), study.settings.conditions)
    typer.echo(f"Wrote {count} prompts to {path}. Name the file of answers under answering.imported.")


@app.command()
def retry() -> None:
    """Run the pipeline again, asking only for the replies that failed."""
    from medpriv.study import Study

    Study().calls.live.forget_failed()
    raise typer.Exit(dvc("repro", "--force"))


@app.command()
def record(
    prune: Annotated[bool, typer.Option("--prune", help="Drop calls that are no longer used.")] = False,
) -> None:
    """Add the study's calls to data/, so that a fresh clone can replay them."""
    from medpriv.commands import recording
    from medpriv.study import Study

    added, dropped, missing = recording.record(Study(), prune=prune)
    typer.echo(f"Recorded {added} calls and dropped {dropped}. The study still lacks {missing}.")
    raise typer.Exit(commit_data())


@app.command()
def verify(
    sample: Annotated[int, typer.Option(min=1, help="Calls to run for each model.")] = 5,
    seed: Annotated[int, typer.Option(help="Chooses the sample.")] = 0,
    model: Annotated[list[str] | None, typer.Option(help="Only models whose name holds this.")] = None,
) -> None:
    """Run a sample of the recorded calls live, and fail unless they agree."""
    from medpriv.commands import recording
    from medpriv.study import Study

    results = recording.verify(Study(), sample, seed, model or ())
    for result in results:
        typer.echo(f"{result.model}: {result.agreed} of {result.checked} agree")
    raise typer.Exit(any(result.agreed < result.checked for result in results))


@app.command()
def measure(
    judges: Annotated[list[str] | None, typer.Argument(help="Names under `judges`; all by default.")] = None,
    refit: Annotated[bool, typer.Option("--refit", help="Fit the default judge's weights again.")] = False,
) -> None:
    """Measure judges on labelled data, and write the counts to data/validation."""
    from medpriv.study import Study
    from medpriv.validation.measure import measure as run

    run(Study(), judges, refit=refit)
    raise typer.Exit(commit_data())


def main() -> None:
    with plain_errors():
        app()
