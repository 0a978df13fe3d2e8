"""The executed notebooks, in reading order, as blocks for a page."""

import json
import re
from base64 import b64decode
from collections.abc import Collection, Sequence
from pathlib import Path
from typing import Any, Literal, NamedTuple

from medpriv.core.errors import MedprivError
from medpriv.core.files import digest, read_text
from medpriv.site import markup

PER_MODEL = re.compile(r"(4-answering|5-judging)(?:-(.*))?")
COLOURS = re.compile(r"\x1b\[.*?[@-~]")
GROUPS = (r"\d.*", "lens-.*", "training|validation", "starter", ".*")
UNDESCRIBED = "The figure that the code above draws"
IMAGES = {"image/png": "png", "image/jpeg": "jpg", "image/svg+xml": "svg"}


class Block(NamedTuple):
    kind: Literal["prose", "code", "html", "text", "image"]
    content: str
    """Clean markup; plain text for `text`; a file's name for `image`."""
    description: str = ""
    """Of an image, for those who cannot see it."""


class Notebook(NamedTuple):
    name: str
    title: str
    blocks: list[Block]
    images: dict[str, bytes]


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
    return [_read(folder / f"{name}.ipynb", names) for name in names]


def _read(path: Path, names: Collection[str]) -> Notebook:
    title = ""
    blocks: list[Block] = []
    images: dict[str, bytes] = {}
    try:
        for cell in json.loads(read_text(path))["cells"]:
            if cell["cell_type"] == "markdown":
                tokens = markup.MARKDOWN.parse("".join(cell["source"]))
                title = title or markup.take_heading(tokens)
                blocks.append(Block("prose", markup.prose(tokens, names)))
            elif cell["cell_type"] == "code":
                blocks.append(Block("code", markup.code("".join(cell["source"]))))
                blocks += [_output(output, names, images) for output in cell["outputs"]]
    except (ValueError, KeyError, TypeError):
        raise MedprivError(f"{path} is not a notebook: delete it, and run `dvc repro`") from None
    if title and (match := PER_MODEL.fullmatch(path.stem)):
        title += f" ({match[2]})"
    return Notebook(path.stem, title or path.stem, [block for block in blocks if block.content], images)


def _output(output: dict[str, Any], names: Collection[str], images: dict[str, bytes]) -> Block:
    """Warnings and tracebacks are left out: they name the folders of whoever ran the study."""
    if output["output_type"] == "stream":
        printed = "".join(output["text"]) if output["name"] == "stdout" else ""
        return Block("text", COLOURS.sub("", printed).rstrip())
    if output["output_type"] == "error":
        return Block("text", f"{output['ename']}: {output['evalue']}")
    data = {kind: "".join(text) for kind, text in output["data"].items() if not kind.endswith("json")}
    for kind, suffix in IMAGES.items():
        if kind in data:
            name = f"images/{digest(data[kind])[:16]}.{suffix}"
            images[name] = data[kind].encode() if suffix == "svg" else b64decode(data[kind])
            described = data.get("text/plain", "")
            return Block("image", name, UNDESCRIBED if described[:1] in {"", "<"} else described)
    if "text/html" in data:
        return Block("html", markup.clean(data["text/html"], names))
    if "text/markdown" in data:
        return Block("prose", markup.prose(markup.MARKDOWN.parse(data["text/markdown"]), names))
    return Block("text", COLOURS.sub("", data.get("text/plain", "")))
