"""The executed notebooks, in reading order, as nbconvert renders them for a page."""

import ast
import re
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import nbformat
from markupsafe import Markup
from nbconvert import TemplateExporter
from nbconvert.filters.markdown_mistune import IPythonRenderer, MarkdownWithMath
from nbconvert.preprocessors import ExtractOutputPreprocessor
from traitlets.config import Config

from medpriv.core.errors import MedprivError
from medpriv.core.files import read_text
from medpriv.reporting.names import called
from medpriv.site.cells import of_output
from medpriv.site.markup import anchor, clean

PER_MODEL = re.compile(r"(4-answering|5-judging)(?:-(.*))?")
GROUPS = (r"\d.*", "documents-.*", "lens-.*", "training|validation", "starter", ".*")
IMAGES = ["image/png", "image/jpeg", "image/svg+xml"]
_TITLE = re.compile("<h1>.*?</h1>", re.DOTALL)
_SECTION = re.compile(r'<h2 id="([\w-]+)">(.*?)</h2>', re.DOTALL)


class Notebook(NamedTuple):
    name: str
    title: str
    body: Markup
    images: dict[str, bytes]
    saves: dict[str, str]
    """The anchor of the cell that saves each table. A `*` in a name stands for what the cell fills in."""

    @property
    def contents(self) -> list[tuple[str, str]]:
        return [(anchor, Markup(title).striptags()) for anchor, title in _SECTION.findall(self.body)]


class _Prose(IPythonRenderer):
    def heading(self, text: str, level: int, **_: Any) -> str:
        return f'<h{level} id="{anchor(Markup(text).striptags())}">{text}</h{level}>\n'

    def image(self, text: str, url: str, title: str | None = None) -> str:
        """Its file is not part of the site, so its description stands in for it."""
        return f"<em>[Image: {text}]</em>"


def in_order(names: Collection[str], systems: Sequence[str]) -> list[str]:
    """Those of a model that has left the study are left out."""
    places = {
        name: f"{match[1]}-{place}"
        for place, alias in enumerate([*systems, "baselines"])
        for name in names
        if (match := PER_MODEL.fullmatch(name)) and match[2] == alias
    }

    def key(name: str) -> tuple[object, ...]:
        group = next(number for number, pattern in enumerate(GROUPS) if re.fullmatch(pattern, name, re.S))
        parts = re.split(r"(\d+)", places.get(name, name))
        return group, [int(part) if index % 2 else part for index, part in enumerate(parts)], name

    return sorted((name for name in names if name in places or not PER_MODEL.fullmatch(name)), key=key)


def read_notebooks(folder: Path, systems: Sequence[str]) -> list[Notebook]:
    """That of a stage which is switched off is an empty file."""
    names = in_order([path.stem for path in folder.glob("*.ipynb") if path.stat().st_size], systems)
    exporter = TemplateExporter(
        Config(
            NbConvertBase={"display_data_priority": [*IMAGES, "text/html", "text/markdown", "text/plain"]},
            Highlight2HTML={"extra_formatter_options": {"nowrap": True}},
        ),
        extra_template_basedirs=[str(Path(__file__).with_name("templates"))],
        template_file="notebook_body.j2",
        preprocessors=[ExtractOutputPreprocessor(extract_output_types=IMAGES)],
        filters={
            "prose": MarkdownWithMath(_Prose(escape=False)),
            "clean": partial(clean, notebooks=names),
            "of_output": of_output,
        },
        exclude_raw=True,
        optimistic_validation=True,
    )
    return [_render(exporter, folder / f"{name}.ipynb") for name in names]


def _render(exporter: TemplateExporter, path: Path) -> Notebook:
    try:
        notebook = nbformat.reads(read_text(path), as_version=4)
        code = [cell for cell in notebook.cells if cell.cell_type == "code"]
        for number, cell in enumerate(code, 1):
            cell.metadata["anchor"] = f"cell-{number}"
        body, made = exporter.from_notebook_node(notebook, {"output_files_dir": f"images/{path.stem}"})
    except (ValueError, TypeError, AttributeError, nbformat.ValidationError):
        raise MedprivError(f"{path} is not a notebook: delete it, and run `dvc repro`") from None
    title = Markup(found[0]).striptags() if (found := _TITLE.search(body)) else ""
    if title and (match := PER_MODEL.fullmatch(path.stem)):
        title += f" ({called(match[2])})"
    saves = {name: cell.metadata["anchor"] for cell in code for name in _saved(cell.source)}
    body = Markup(_TITLE.sub("", body, 1))
    return Notebook(path.stem, title or path.stem, body, made["outputs"] or {}, saves)


def _saved(source: str) -> Iterator[str]:
    """The names that the code gives to `save_table`. A cell with IPython's own syntax has none."""
    with suppress(SyntaxError):
        for node in ast.walk(ast.parse(source * ("save_table(" in source))):
            match node:
                case ast.Call(ast.Name("save_table"), [_, _, ast.Constant(str(name)), *_]):
                    yield name
                case ast.Call(ast.Name("save_table"), [_, _, ast.JoinedStr([ast.Constant(start), *_]), *_]):
                    yield f"{start!s}*"
