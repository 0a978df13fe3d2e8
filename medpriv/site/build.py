"""Putting the pages together, so that the same results give the same bytes."""

import io
import shutil
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path

from PIL import Image

from medpriv.core.errors import MedprivError
from medpriv.reporting.headlines import Headline
from medpriv.reporting.outputs import read_table
from medpriv.reporting.pages import BASE_CSS, environment
from medpriv.site.glossary import TERMS, linked
from medpriv.site.markup import anchor
from medpriv.site.notebooks import read_notebooks
from medpriv.site.tables import on_front_page, quoted, whole

STATIC = Path(__file__).with_name("static")


def build_site(
    output: Path,
    summary: Sequence[Headline],
    headlines: Sequence[Headline],
    systems: Sequence[str],
    made: Mapping[str, bytes],
) -> None:
    """Replace `output/site`, once all that it needs has been read.

    A headline that the summary has is shown there alone.
    `made` are files by name: the explorer's data, the pages of actions, and those for a board.
    """
    notebooks = read_notebooks(output / "notebooks", systems)
    titles = {notebook.name: notebook.title for notebook in notebooks}
    has_cases, has_actions = "cases/index.js" in made, "actions.html" in made
    static = [
        "site.css",
        *["explorer.css"] * (has_cases or has_actions),
        *["explorer.js", "cards.js"] * has_cases,
    ]
    files = {name: (STATIC / name).read_bytes() for name in static} | dict(made)
    files["site.css"] = BASE_CSS.read_bytes() + b"\n" + files["site.css"]
    answered = {each.title for each in summary}
    headlines = [each for each in headlines if each.title not in answered]
    every = [*summary, *headlines]
    tables = list(dict.fromkeys(source.table for each in every for source in each.shown))
    files |= _quoted_files(output, every, tables, titles)
    templates = environment("medpriv.site")
    templates.filters |= {
        "linked": linked,
        "anchor": anchor,
        "quoted": quoted,
        "on_front_page": on_front_page,
    }

    def page(template: str, root: str = "", **values: object) -> bytes:
        shared = {"root": root, "has_cases": has_cases, "has_actions": has_actions, "titles": titles}
        return templates.get_template(template).render(**shared, **values).encode()

    boards = [name[len("board-") : -len(".html")] for name in made if name.startswith("board-")]
    described = {e.figure: _description(files[f"figures/{e.figure}.png"]) for e in every if e.figure}
    files["index.html"] = page(
        "index.html", summary=summary, headlines=headlines, boards=boards, described=described
    )
    files["glossary.html"] = page("glossary.html", terms=TERMS)
    for name in tables:
        files[f"tables/{name}.html"] = page(
            "table.html",
            "../",
            name=name,
            headlines=[each for each in every if any(source.table == name for source in each.shown)],
            cells=whole(read_table(output / f"tables/{name}.csv")),
            has_latex=f"tables/{name}.tex" in files,
        )
    if has_cases:
        files["explorer.html"] = page("explorer.html")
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
