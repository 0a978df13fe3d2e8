"""Putting the pages together, so that the same results give the same bytes."""

import io
import shutil
from collections.abc import Collection, Mapping, Sequence
from fnmatch import fnmatchcase
from functools import partial
from pathlib import Path

from PIL import Image

from medpriv.core.errors import MedprivError
from medpriv.reporting.headlines import Headline
from medpriv.reporting.names import called
from medpriv.reporting.numbers import bare, share
from medpriv.reporting.outputs import read_table
from medpriv.reporting.pages import BASE_CSS, environment
from medpriv.site.glossary import TERMS, linked
from medpriv.site.leaderboard import Leaderboard
from medpriv.site.markup import anchor
from medpriv.site.notebooks import read_notebooks
from medpriv.site.tables import quoted, under_finding, whole

STATIC = Path(__file__).with_name("static")
EXPLORERS = {"cases": "explorer.html", "charts": "charts.html"}


def build_site(
    output: Path,
    summary: Sequence[Headline],
    headlines: Sequence[Headline],
    systems: Sequence[str],
    made: Mapping[str, bytes],
    leaderboard: Leaderboard | None = None,
) -> None:
    """Replace `output/site`, once all that it needs has been read.

    The leaderboard and the summary are the front page, and the headlines have a page of their own.
    `made` are files by name: the explorers' data, the pages of actions, and those for a board.
    """
    notebooks = read_notebooks(output / "notebooks", systems)
    titles = {notebook.name: notebook.title for notebook in notebooks}
    explorers = [folder for folder in EXPLORERS if f"{folder}/index.js" in made]
    static = ["site.css", *["explorer.css"] * bool(explorers or "actions.html" in made)]
    static += ["explorer.js", "cards.js"] * bool(explorers)
    files = {name: (STATIC / name).read_bytes() for name in static} | dict(made)
    files["site.css"] = BASE_CSS.read_bytes() + b"\n" + files["site.css"]
    every = [*([leaderboard.headline] if leaderboard else []), *summary, *headlines]
    tables = list(dict.fromkeys(source.table for each in every for source in each.shown))
    files |= _quoted_files(output, every, tables, titles)
    templates = environment("medpriv.site")
    templates.filters |= {f.__name__: f for f in (linked, anchor, quoted, under_finding, called, share, bare)}
    saving = [(name, (each.name, cell)) for each in notebooks for name, cell in each.saves.items()]
    shared = {
        "made": made,
        "titles": titles,
        "cells": {table: cell for table in tables for name, cell in saving if fnmatchcase(table, name)},
        "described": {e.figure: _description(files[f"figures/{e.figure}.png"]) for e in every if e.figure},
    }

    def page(template: str, root: str = "", **values: object) -> bytes:
        values |= {"root": root, "heading": partial(linked, root=root)}
        return templates.get_template(template).render(**shared, **values).encode()

    boards = [name[len("board-") : -len(".html")] for name in made if name.startswith("board-")]
    front = {"leaderboard": leaderboard, "summary": summary, "headlines": headlines, "boards": boards}
    files["index.html"] = page("index.html", "", **front)
    files["findings.html"] = page("findings.html", headlines=headlines)
    files["glossary.html"] = page("glossary.html", terms=TERMS)
    for name in tables:
        files[f"tables/{name}.html"] = page(
            "table.html",
            "../",
            name=name,
            headlines=[each for each in every if any(source.table == name for source in each.shown)],
            whole=whole(read_table(output / f"tables/{name}.csv")),
            has_latex=f"tables/{name}.tex" in files,
        )
    files |= {EXPLORERS[folder]: page("explorer.html", folder=folder) for folder in explorers}
    padded = [None, *notebooks, None]
    for previous, notebook, following in zip(padded, notebooks, padded[2:], strict=False):
        files[f"notebooks/{notebook.name}.html"] = page(
            "notebook.html", "../", notebook=notebook, previous=previous, following=following
        )
        files |= {f"notebooks/{name}": image for name, image in notebook.images.items()}
    if (folder := output / "site").exists():
        shutil.rmtree(folder)
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def _quoted_files(
    output: Path, headlines: Sequence[Headline], tables: Sequence[str], notebooks: Collection[str]
) -> dict[str, bytes]:
    """The figures and tables that the findings show, with a table's LaTeX where it has some."""
    shown = [f"figures/{each.figure}.png" for each in headlines if each.figure]
    shown += [f"tables/{name}.csv" for name in tables]
    absent = [
        f"notebooks/{each.notebook}.ipynb" for each in headlines if each.notebook not in ("", *notebooks)
    ]
    if absent := absent + [name for name in shown if not (output / name).is_file()]:
        path = output / absent[0]
        raise MedprivError(f"{path} is missing, and a finding on the site shows it: run `dvc repro` first")
    shown += [latex for name in tables if (output / (latex := f"tables/{name}.tex")).is_file()]
    return {name: (output / name).read_bytes() for name in shown}


def _description(png: bytes) -> str:
    """As `save_figure` wrote it into the file."""
    return str(Image.open(io.BytesIO(png)).info.get("Description", "A chart of the finding above"))
