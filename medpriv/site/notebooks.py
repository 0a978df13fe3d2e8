"""The executed notebooks, in reading order, as blocks for a page."""

import re
from base64 import b64decode
from collections.abc import Collection, Sequence
from pathlib import Path
from typing import Literal, NamedTuple

import nbformat
from nbconvert.filters import strip_ansi
from nbformat import NotebookNode

from medpriv.core.errors import MedprivError
from medpriv.core.files import digest, read_text
from medpriv.site import markup

ANSWERING = "4-answering-"
GROUPS = (r"\d.*", "lens-.*", "validation", "starter", ".*")
IMAGES = {"image/png": "png", "image/jpeg": "jpg", "image/svg+xml": "svg"}


class Block(NamedTuple):
    kind: Literal["prose", "code", "html", "text", "image"]
    content: str
    """Clean markup; plain text for `text`; a file's name for `image`."""


class Notebook(NamedTuple):
    name: str
    title: str
    blocks: list[Block]
    images: dict[str, bytes]


def in_order(names: Collection[str], systems: Sequence[str]) -> list[str]:
    """Those of a model that has left the study are left out."""
    places = {f"{ANSWERING}{alias}": f"{ANSWERING}{place}" for place, alias in enumerate(systems)}

    def key(name: str) -> tuple[object, ...]:
        group = next(number for number, pattern in enumerate(GROUPS) if re.fullmatch(pattern, name, re.S))
        parts = re.split(r"(\d+)", places.get(name, name))
        return group, [int(part) if index % 2 else part for index, part in enumerate(parts)], name

    return sorted((name for name in names if name in places or not name.startswith(ANSWERING)), key=key)


def read_notebooks(folder: Path, systems: Sequence[str]) -> list[Notebook]:
    names = in_order([path.stem for path in folder.glob("*.ipynb")], systems)
    return [_read(folder / f"{name}.ipynb", names) for name in names]


def _read(path: Path, names: Collection[str]) -> Notebook:
    try:
        cells = nbformat.reads(read_text(path), as_version=4).cells
    except (ValueError, AttributeError, nbformat.ValidationError):
        raise MedprivError(f"{path} is not a notebook: delete it, and run `dvc repro`") from None
    title = ""
    blocks: list[Block] = []
    images: dict[str, bytes] = {}
    for cell in cells:
        if cell.cell_type == "markdown":
            tokens = markup.parse(cell.source)
            title = title or markup.take_heading(tokens)
            blocks.append(Block("prose", markup.prose(tokens, names)))
        elif cell.cell_type == "code":
            blocks.append(Block("code", markup.code(cell.source)))
            blocks += [_output(output, names, images) for output in cell.outputs]
    if title and path.stem.startswith(ANSWERING):
        title += f" ({path.stem.removeprefix(ANSWERING)})"
    return Notebook(path.stem, title or path.stem, [block for block in blocks if block.content], images)


def _output(output: NotebookNode, names: Collection[str], images: dict[str, bytes]) -> Block:
    """Warnings and tracebacks are left out: they name the folders of whoever ran the study."""
    if output.output_type == "stream":
        return Block("text", strip_ansi(output.text).rstrip() if output.name == "stdout" else "")
    if output.output_type == "error":
        return Block("text", f"{output.ename}: {output.evalue}")
    data = output.data
    for kind, suffix in IMAGES.items():
        if kind in data:
            name = f"images/{digest(data[kind])[:16]}.{suffix}"
            images[name] = data[kind].encode() if suffix == "svg" else b64decode(data[kind])
            return Block("image", name)
    if "text/html" in data:
        return Block("html", markup.clean(data["text/html"], names))
    if "text/markdown" in data:
        return Block("prose", markup.prose(markup.parse(data["text/markdown"]), names))
    return Block("text", strip_ansi(data.get("text/plain", "")))
