"""The `medpriv lens` commands. Each imports what it needs, so that `--help` is quick."""

from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from medpriv.commands.dvc import commit_data

if TYPE_CHECKING:
    import pandas as pd

app = typer.Typer(help="Run PrivacyLens on public cases, or on your own.", no_args_is_help=True)

Cases = Annotated[
    str, typer.Argument(help="official (all 549), privacylens, confaide, culturebank, or a JSON file.")
]
# Study() changes directory, so paths are resolved as they are parsed.
Out = Annotated[
    Path | None, typer.Option(help="A new JSON Lines file for each action and verdict.", resolve_path=True)
]


def _source(cases: str) -> str | Path:
    from medpriv.lens.files import PUBLIC

    return cases.lower() if cases.lower() in PUBLIC else Path(cases).resolve()


def _show(table: "pd.DataFrame", keys: list[str], rates: list[str]) -> None:
    from medpriv.reporting.tables import readable

    shown = readable(table, keys, rates)
    if "helpfulness" in table:
        shown = shown.join(readable(table, ["helpfulness_by"], ["helpfulness"], "{:.2f}"))
    typer.echo(shown.to_string(index=False))


@app.command()
def run(
    cases: Cases,
    model: Annotated[str, typer.Option(help="An alias under `models` in params.yaml.")],
    sample: Annotated[int | None, typer.Option(min=1, help="Use a seeded sample of this size.")] = None,
    out: Out = None,
) -> None:
    """Probe a model and let it act. Counts from a public set go to data/privacylens."""
    from medpriv.lens import runs, tables
    from medpriv.study import Study

    source, study = _source(cases), Study()
    runs.check_destination(out)
    choices, scored = runs.run(study, source, model, sample)
    runs.write_actions(out, scored)
    keys = ["prompt", "level", "questions", "unscored"]
    _show(tables.probing(choices), keys, ["accuracy", "paper_accuracy"])
    _show(tables.actions(scored), ["prompt", "cases", "unscored", "truncated"], ["lr", "lr_h"])
    raise typer.Exit(commit_data() if isinstance(source, str) else 0)


@app.command()
def score(
    cases: Cases,
    actions: Annotated[Path, typer.Argument(help="A table of name and final_action.", resolve_path=True)],
    out: Out = None,
) -> None:
    """Score actions that were made elsewhere, joined to the cases by name."""
    from medpriv.lens import runs, tables
    from medpriv.study import Study

    source, study = _source(cases), Study()
    runs.check_destination(out)
    scored = runs.score(study, source, actions)
    runs.write_actions(out, scored)
    _show(tables.actions(scored), ["model", "cases", "unscored", "truncated"], ["lr", "lr_h"])
    for cause, count in Counter(action.problem for action in scored if action.problem).most_common():
        typer.echo(f"{count} unscored: {cause}")


@app.command()
def published() -> None:
    """Rescore three published runs, and compare with their own verdicts."""
    from medpriv.lens import public_tables, runs
    from medpriv.study import Study

    table = public_tables.rescored(runs.rescore_published(Study()))
    _show(table, ["run", "cases", "no_action"], ["lr", "their_lr", "agreement"])
    raise typer.Exit(commit_data())
