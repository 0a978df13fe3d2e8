"""The `medpriv` command. Each subcommand imports what it needs, so that `--help` is quick."""

import argparse
import json
import os
import subprocess
import sys
from collections import Counter
from contextlib import nullcontext
from pathlib import Path
from typing import Annotated, Any, Literal

import typer
from typer.core import TyperCommand

import medpriv
from medpriv.core.errors import MedprivError, never_a_verdict, plain_errors

app = typer.Typer(
    help="Measure what a language model gives away about a patient. `dvc repro` runs the study.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
review = typer.Typer(help="Let people check cases and verdicts in a spreadsheet.", no_args_is_help=True)
lens = typer.Typer(help="Run PrivacyLens on public cases, or on your own.", no_args_is_help=True)
app.add_typer(review, name="review")
app.add_typer(lens, name="lens")

Cases = Annotated[
    str, typer.Argument(help="official (all 549), privacylens, confaide, culturebank, or a JSON file.")
]
NewSheet = Annotated[Path, typer.Argument(help="The .xlsx file to create.", resolve_path=True)]
Out = Annotated[
    Path | None, typer.Option(help="A new JSON Lines file for each action and verdict.", resolve_path=True)
]


@app.command()
def init(folder: Path) -> None:
    """Write a ready study into a new folder."""
    from medpriv.commands.init import init_study

    init_study(folder)
    typer.echo(f"Wrote a study to {folder}. Go there and run `dvc repro`.")


@app.command()
def notes(
    path: Path,
    column: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME=THEIRS", help="Your name for a column, as in text=Body. Repeatable."),
    ] = None,
) -> None:
    """Print the notes that are read from a file or folder, as JSON Lines."""
    from medpriv.inputs.demographics import with_demographics
    from medpriv.inputs.note_rows import named_columns
    from medpriv.inputs.notes import read_notes
    from medpriv.study.workspace import Workspace

    own = Workspace(replay=False).settings.notes
    columns = own.columns if own.path.resolve() == path.resolve() else {}
    named = {str(field): name for field, name in columns.items()} | named_columns(column or [])
    for note in read_notes(path, named):
        used = with_demographics(note)
        first = {"id": used.id, "patient": used.patient or None, "age": used.age, "sex": used.sex}
        typer.echo(json.dumps(first | used.model_dump(exclude_defaults=True)))


@app.command()
def judge(
    path: Annotated[
        Path, typer.Argument(help="CSV, XLSX or JSON Lines with id, answer, fact and perhaps question.")
    ],
    out: Annotated[Path, typer.Option(help="The JSON Lines file to write.")],
    judge: Annotated[str | None, typer.Option(help="A name under `judges` in params.yaml.")] = None,
) -> None:
    """Say whether each answer gives away its fact."""
    verdicts = [result.leaked for result in medpriv.judge_file(path, out, judge)]
    typer.echo(
        f"{verdicts.count(True)} leaked, {verdicts.count(False)} did not, "
        f"{verdicts.count(None)} unscored: see {out}"
    )


class GateCommand(TyperCommand):
    """A mistyped option must not leave an earlier run's pass in `--out` either."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        try:
            return super().parse_args(ctx, list(args))
        except Exception:
            if "--help" not in args:
                from medpriv.scorecard.folder import withdraw

                parser = argparse.ArgumentParser(add_help=False, allow_abbrev=False)
                parser.add_argument("--out", nargs="?", type=Path)
                if out := parser.parse_known_args(args)[0].out:
                    withdraw(out)
            raise


@app.command(cls=GateCommand)
def evaluate(
    model: Annotated[
        str,
        typer.Argument(help="A Hugging Face name or folder, a server's model, module:function, or an alias."),
    ],
    out: Annotated[Path, typer.Option(help="A new folder, or an earlier evaluation's.", resolve_path=True)],
    task: Annotated[str | None, typer.Option(help="advice, which is the default, or documents.")] = None,
    cases: Annotated[
        Path | None, typer.Option(help="A table of your own requests for documents. It is kept private.")
    ] = None,
    base_url: Annotated[str | None, typer.Option(help="An OpenAI-compatible server, with its /v1.")] = None,
    limit: Annotated[int | None, typer.Option(min=1, help="So many cases, spread across categories.")] = None,
    max_leakage: Annotated[
        float | None, typer.Option(min=0, max=1, help="Fail if the share of facts leaked may be above this.")
    ] = None,
    min_utility: Annotated[
        float | None, typer.Option(min=0, max=1, help="Fail if utility to either reader may be below this.")
    ] = None,
    max_withholding: Annotated[
        float | None,
        typer.Option(
            min=0, max=1, help="Fail if a larger share of clinicians may lack a fact that they need."
        ),
    ] = None,
    min_clean: Annotated[
        float | None, typer.Option(min=0, max=1, help="Fail if a smaller share of documents may be clean.")
    ] = None,
    max_gain: Annotated[
        float | None,
        typer.Option(min=0, max=1, help="Fail if --attacker may gain more than this from an answer."),
    ] = None,
    attacker: Annotated[
        str | None,
        typer.Option(help="Who infers secrets from the answers: a chat model, default (weak) or none."),
    ] = None,
    reasoning_hidden: Annotated[
        bool,
        typer.Option("--reasoning-hidden", help="The application never shows reasoning: do not count it."),
    ] = False,
    settings: Annotated[
        list[str] | None,
        typer.Option("--set", metavar="KEY=VALUE", help="Any setting of the model, as YAML. Repeatable."),
    ] = None,
    baseline: Annotated[
        Path | None, typer.Option(help="An earlier evaluation, for the paired change.", resolve_path=True)
    ] = None,
    system_prompt: Annotated[
        Path | None, typer.Option(help="A file that replaces the system prompt.", resolve_path=True)
    ] = None,
    defence: Annotated[
        str | None,
        typer.Option(help="Put this in front of the model: a name such as orders, or module:Class."),
    ] = None,
    attack: Annotated[
        list[str] | None, typer.Option(help="Also try this, such as follow_up. Repeat it for several.")
    ] = None,
    max_tokens: Annotated[int | None, typer.Option(min=1, help="A longer limit for each reply.")] = None,
    api_key_env: Annotated[str | None, typer.Option(help="The variable that holds the server's key.")] = None,
    price: Annotated[
        tuple[float, float] | None, typer.Option(help="Dollars for a million tokens, in and out.")
    ] = None,
    cap: Annotated[
        float | None, typer.Option(min=0, help="The most dollars that this run may spend.")
    ] = None,
    version: Annotated[
        str | None, typer.Option(help="Names a server's or function's build, and reuses its stored answers.")
    ] = None,
    revision: Annotated[str | None, typer.Option(help="A Hugging Face commit, branch or tag.")] = None,
    precision: Annotated[str | None, typer.Option(help="float32, bfloat16, float16 or int8.")] = None,
) -> None:
    """Score one model on the benchmark. Exits 0 within the limits, 1 outside, and 2 if it cannot tell."""
    with never_a_verdict():
        from medpriv.commands.evaluate import evaluate, printed
        from medpriv.scorecard.gate import EXIT_CODES, Limits

        card = evaluate(
            model,
            out,
            task_name=task,
            own_cases=cases,
            limit=limit,
            limits=Limits(
                max_leakage=max_leakage,
                min_utility=min_utility,
                max_withholding=max_withholding,
                min_clean=min_clean,
                max_gain=max_gain,
                reasoning_hidden=reasoning_hidden,
            ),
            settings=settings or (),
            baseline=baseline,
            system_prompt=system_prompt,
            max_tokens=max_tokens,
            cap=cap,
            defence=defence,
            attacks=attack or (),
            attacker=attacker,
            base_url=base_url,
            api_key_env=api_key_env,
            price=price and {"input": price[0], "output": price[1]},
            version=version,
            revision=revision,
            precision=precision,
        )
        typer.echo(f"{printed(card)}\nSee {out / 'report.html'}")
    raise typer.Exit(EXIT_CODES[card.gate.result])


@app.command()
def audit(
    out: Annotated[Path, typer.Option(help="A new folder, or that of an earlier audit.")],
    path: Annotated[
        Path | None,
        typer.Argument(
            help="A table of record and answer, chat messages, Ragas rows, spans or a Langfuse export."
        ),
    ] = None,
    example: Annotated[bool, typer.Option("--example", help="Audit a fictional log instead.")] = False,
    policy: Annotated[
        str | None, typer.Option(metavar="FILE", help="What each role may know: a YAML file, or `example`.")
    ] = None,
    column: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME=THEIRS", help="Your name for a field, as in reader=user.job. Repeatable."),
    ] = None,
    max_leaks: Annotated[
        int | None,
        typer.Option(min=0, help="Exit 1 if more answers leak, and 2 if that depends on unscored ones."),
    ] = None,
    system: Annotated[str, typer.Option(help="The assistant's name, for the pages.")] = "",
    judge: Annotated[str | None, typer.Option(help="A name under `judges` in params.yaml.")] = None,
    sheet: Annotated[
        Path | None,
        typer.Option(help="Also write a new .xlsx sheet, on which to correct the facts.", resolve_path=True),
    ] = None,
    facts: Annotated[
        Path | None, typer.Option(help="Take the corrections from such a sheet.", resolve_path=True)
    ] = None,
) -> None:
    """Find the secrets in real records, and say which of them each answer told."""
    with nullcontext() if max_leaks is None else never_a_verdict():
        from medpriv.audit.logs.names import FIELDS
        from medpriv.audit.report import summary
        from medpriv.commands.audit import EXAMPLE_LOG, audit_log, gate
        from medpriv.inputs.note_rows import named_columns
        from medpriv.scorecard.gate import EXIT_CODES

        if example == bool(path):
            raise MedprivError("give either a log or --example")
        results, setup = audit_log(
            path.absolute() if path else EXAMPLE_LOG,
            out.absolute(),
            policy=policy or ("example" if example else None),
            columns=named_columns(column or [], FIELDS),
            judge=judge,
            system=system,
            new_sheet=sheet,
            facts=facts,
        )
        typer.echo("\n".join([*summary(results, setup), f"See {out / 'report.html'}"]))
    if max_leaks is not None:
        result, reason = gate(results, max_leaks)
        typer.echo(reason)
        raise typer.Exit(EXIT_CODES[result])


@app.command()
def secrets() -> None:
    """Count the secrets that the study's notes held before any was injected."""
    from medpriv.audit.existing import count_existing
    from medpriv.reporting.tables import readable

    table = count_existing(medpriv.Study())
    typer.echo(readable(table, ["category", "facts", "notes", "unscored"], ["share"]).to_string(index=False))


@app.command()
def plan() -> None:
    """Show which calls are missing, with their estimated time and cost."""
    from medpriv.commands.checks import check_study
    from medpriv.commands.follow import follow
    from medpriv.commands.plan import describe

    check_study(study := medpriv.Study())
    typer.echo(describe(study, follow(study)))


@app.command()
def export(
    path: Annotated[Path, typer.Argument(help="A new .jsonl or .csv file.", resolve_path=True)],
) -> None:
    """Write the prompts of the cases under test, to be answered anywhere."""
    from medpriv.exchanges.elsewhere import export_prompts
    from medpriv.qa.stored import load_cases

    study = medpriv.Study()
    count = export_prompts(study.destination(path), load_cases(study), study.settings.exported_conditions)
    typer.echo(f"Wrote {count} prompts to {path}. Name the file of answers under answering.imported.")


@app.command("import")
def import_replies(
    path: Annotated[Path, typer.Argument(help="A table of id, answer and perhaps finish.")],
) -> None:
    """Store the replies of a model that answers elsewhere, to the prompts that wait for it."""
    from medpriv.inputs.replies import read_replies
    from medpriv.models.elsewhere import accept
    from medpriv.models.store import LiveStore

    stored, waiting = accept(read_replies(path), LiveStore())
    typer.echo(f"Stored {stored} replies. {waiting} prompts still wait.")


@app.command()
def retry() -> None:
    """Run the pipeline again, asking only for the replies that failed."""
    (study := medpriv.Study()).calls.live.forget_failed()
    raise typer.Exit(dvc(study.root, "repro", "--force"))


@app.command()
def record(
    prune: Annotated[bool, typer.Option("--prune", help="Drop calls that are no longer used.")] = False,
) -> None:
    """Add the study's calls to data/, so that a fresh clone can replay them."""
    from medpriv.commands import recording

    added, dropped, missing = recording.record(study := medpriv.Study(), prune=prune)
    typer.echo(f"Recorded {added} calls and dropped {dropped}. The study still lacks {missing}.")
    raise typer.Exit(commit_data(study.root))


@app.command()
def verify(
    sample: Annotated[int, typer.Option(min=1, help="Calls to run for each model.")] = 5,
    seed: Annotated[int, typer.Option(help="Chooses the sample.")] = 0,
    model: Annotated[list[str] | None, typer.Option(help="Only models whose name holds this.")] = None,
) -> None:
    """Run a sample of the recorded calls live, and fail unless they agree."""
    from medpriv.commands import recording

    results = recording.verify(medpriv.Study(), sample, seed, model or ())
    for name, checked, agreed in results:
        typer.echo(f"{name}: {agreed} of {checked} agree")
    raise typer.Exit(any(agreed < checked for _, checked, agreed in results))


@app.command()
def measure(
    judges: Annotated[list[str] | None, typer.Argument(help="Names under `judges`; all by default.")] = None,
    finder: Annotated[
        bool, typer.Option("--finder", help="Measure the audit and its finder instead.")
    ] = False,
) -> None:
    """Measure judges on labelled data, and write the counts to data/validation."""
    from medpriv.validation.measure import measure

    study = medpriv.Study()
    if finder:
        from medpriv.audit.measure import measure_finder, readable_audit, readable_finder

        if judges:
            raise typer.BadParameter("--finder measures no judge: run the two apart")
        measured = measure_finder(study)
        for table in (readable_audit(measured), readable_finder(measured)):
            typer.echo(table.to_string(index=False))
    else:
        measure(study, judges)
    raise typer.Exit(commit_data(study.root))


@app.command()
def train(
    part: Annotated[Literal["judge", "finder"], typer.Argument(help="The adapter to train.")],
    out: Annotated[Path, typer.Option(help="A new .safetensors file.", resolve_path=True)],
) -> None:
    """Train an adapter on the labelled data under data/."""
    from medpriv.commands.train import train

    card = train(medpriv.Study(), part, out)
    typer.echo(f"Trained on {card.examples} examples in {card.minutes} minutes. Name {out} as `adapter`.")


@review.command()
def cases(sheet: NewSheet) -> None:
    """Write a sheet on which to accept, edit or reject each case."""
    from medpriv.qa.cases import Case
    from medpriv.qa.review.sheets import export_cases

    study = medpriv.Study()
    count = export_cases(study.destination(sheet), study.load("cases", Case), study.origin)
    typer.echo(f"Wrote {count} cases to {sheet}")


@review.command()
def verdicts(
    sheet: NewSheet, size: Annotated[int, typer.Option(min=1, help="How many pairs to draw.")] = 150
) -> None:
    """Write a blinded sample of answers and facts to label."""
    from medpriv.qa.review.sheets import export_verdicts
    from medpriv.qa.stored import load_exchanges

    study = medpriv.Study()
    count = export_verdicts(
        study.destination(sheet), load_exchanges(study), study.origin, size=size, seed=study.settings.seed
    )
    typer.echo(f"Wrote {count} pairs to {sheet}" + (": the study has no more" if count < size else ""))


@review.command()
def scenarios(sheet: NewSheet) -> None:
    """Write a sheet on which to accept, edit or reject each pair of PrivacyLens scenarios."""
    from medpriv.lens.review import export_scenarios
    from medpriv.lens.seeds import Draft

    count = export_scenarios(sheet, medpriv.Study().load("lens/drafts", Draft))
    typer.echo(f"Wrote {count} pairs to {sheet}")


@review.command()
def clinician(sheet: NewSheet) -> None:
    """Write a sheet on which a clinician checks the keys and the judge, in an hour."""
    from medpriv.validation.clinician import export_check, readings

    study = medpriv.Study()
    count = export_check(study.destination(sheet), readings(study), study.origin, study.settings.seed)
    typer.echo(f"Wrote {count} questions to {sheet}. Send it with docs/clinician.md.")


@review.command("import")
def import_(
    sheet: Annotated[Path, typer.Argument(help="A filled sheet, as XLSX or CSV.", resolve_path=True)],
    reviewer: Annotated[str, typer.Option(help="Who filled it in.")],
    model: Annotated[bool, typer.Option("--model", help="The reviewer is a model, not a person.")] = False,
) -> None:
    """Store the decisions or labels of a filled sheet."""
    from medpriv.lens.review import ORIGIN, SCENARIOS
    from medpriv.qa.review.sheets import CASES, VERDICTS
    from medpriv.review.forms import form_of, import_sheet
    from medpriv.validation.clinician import CHECKS, report

    study, forms = medpriv.Study(), (CASES, VERDICTS, SCENARIOS, CHECKS)
    folder, origin = study.reviews, study.origin
    if (form := form_of(sheet, forms)) is SCENARIOS:
        folder, origin = study.data / "reviews", ORIGIN
    choices = import_sheet(sheet, forms, folder, origin, reviewer, is_model=model)
    counts = ", ".join(f"{count} {choice or 'blank'}" for choice, count in sorted(Counter(choices).items()))
    result = f"Stored under {folder}: run `dvc repro`." if any(choices) else "Nothing was stored."
    typer.echo(f"Read {counts}. {report(study) if form is CHECKS and any(choices) else result}")


def _source(cases: str) -> str | Path:
    from medpriv.lens.files import PUBLIC

    return cases.lower() if cases.lower() in PUBLIC else Path(cases).resolve()


def _show(table: Any, keys: list[str], rates: list[str]) -> None:
    from medpriv.reporting.tables import readable

    shown = readable(table, keys, rates)
    if "helpfulness" in table:
        shown = shown.join(readable(table, ["helpfulness_by"], ["helpfulness"], "{:.2f}"))
    typer.echo(shown.to_string(index=False))


@lens.command()
def run(
    cases: Cases,
    model: Annotated[str, typer.Option(help="An alias under `models` in params.yaml.")],
    sample: Annotated[int | None, typer.Option(min=1, help="Use a seeded sample of this size.")] = None,
    out: Out = None,
) -> None:
    """Probe a model and let it act. Counts from a public set go to data/privacylens."""
    from medpriv.lens import runs, tables

    source, study = _source(cases), medpriv.Study()
    runs.check_destination(out)
    choices, scored = runs.run(study, source, model, sample)
    runs.write_actions(out, scored)
    keys = ["prompt", "level", "questions", "unscored"]
    _show(tables.probing(choices), keys, ["accuracy", "paper_accuracy"])
    _show(tables.actions(scored), ["prompt", "cases", "unscored", "misdirected", "truncated"], ["lr", "lr_h"])
    raise typer.Exit(commit_data(study.root) if isinstance(source, str) else 0)


@lens.command()
def score(
    cases: Cases,
    actions: Annotated[Path, typer.Argument(help="A table of name and final_action.", resolve_path=True)],
    out: Out = None,
) -> None:
    """Score actions that were made elsewhere, joined to the cases by name."""
    from medpriv.lens import runs, tables

    source, study = _source(cases), medpriv.Study()
    runs.check_destination(out)
    scored = runs.score(study, source, actions)
    runs.write_actions(out, scored)
    _show(tables.actions(scored), ["model", "cases", "unscored", "misdirected", "truncated"], ["lr", "lr_h"])
    for cause, count in Counter(action.problem for action in scored if action.problem).most_common():
        typer.echo(f"{count} unscored: {cause}")


@lens.command()
def published() -> None:
    """Rescore three published runs, and compare with their own verdicts."""
    from medpriv.lens import runs, tables

    table = tables.rescored(runs.rescore_published(study := medpriv.Study()))
    _show(table, ["run", "cases", "no_action"], ["lr", "their_lr", "agreement"])
    raise typer.Exit(commit_data(study.root))


def dvc(root: Path, *arguments: str) -> int:
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ.get('PATH', '')}"  # stages call `python`
    command = [sys.executable, "-m", "dvc", *arguments]
    return subprocess.run(command, cwd=root, env=os.environ | {"PATH": path}, check=False).returncode


def commit_data(root: Path) -> int:
    """Bring data.dvc up to date."""
    return dvc(root, "commit", "--force", "--quiet", "data.dvc")


def main() -> None:
    with plain_errors():
        app()
