"""Putting the pages together, so that the same results give the same bytes."""

import shutil
from collections.abc import Mapping, Sequence
from pathlib import Path

from medpriv.core.errors import MedprivError
from medpriv.reporting.findings import Headline
from medpriv.reporting.pages import BASE_CSS, environment
from medpriv.site.notebooks import read_notebooks

STATIC = Path(__file__).with_name("static")


def build_site(
    output: Path,
    headlines: Sequence[Headline],
    systems: Sequence[str],
    data: Mapping[str, bytes],
    boards: Mapping[str, bytes] | None = None,
) -> None:
    """Replace `output/site`, once all that it needs has been read. With no `data`, it has no explorer.

    `boards` are the pages for a board, by system.
    """
    notebooks = read_notebooks(output / "notebooks", systems)
    titles = {notebook.name: notebook.title for notebook in notebooks}
    static = ["site.css", *(["explorer.css", "explorer.js"] if data else [])]
    files = {name: (STATIC / name).read_bytes() for name in static} | dict(data)
    files["site.css"] = BASE_CSS.read_bytes() + b"\n" + files["site.css"]
    shown = [f"figures/{each.figure}.png" for each in headlines if each.figure]
    shown += [f"tables/{each.table}.csv" for each in headlines if each.table]
    absent = [f"notebooks/{each.notebook}.ipynb" for each in headlines if each.notebook not in ("", *titles)]
    if absent := absent + [name for name in shown if not (output / name).is_file()]:
        path = output / absent[0]
        raise MedprivError(f"{path} is missing, and a finding on the site shows it: run `dvc repro` first")
    files |= {name: (output / name).read_bytes() for name in shown}

    templates = environment("medpriv.site")

    def page(template: str, root: str = "", **values: object) -> bytes:
        return templates.get_template(template).render(root=root, has_cases=bool(data), **values).encode()

    files["index.html"] = page("index.html", headlines=headlines, titles=titles, boards=list(boards or ()))
    files |= {f"board-{name}.html": board for name, board in (boards or {}).items()}
    if data:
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
