"""Digests of files and of code, which tell whether a stored result still holds."""

import ast
import hashlib
import os
import re
import sys
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from importlib.machinery import PathFinder
from importlib.util import resolve_name
from pathlib import Path

import medpriv
from medpriv.core.files import digest, files_under

PACKAGE = Path(medpriv.__file__).parent


def of_files(path: Path) -> str:
    """Of a file's bytes, or of the names and bytes of all that a folder holds."""
    found = ((file, file.stat()) for file in files_under(path))
    return digest(
        [
            (file.relative_to(path).as_posix(), _of_file(file.resolve(), stat.st_size, stat.st_mtime_ns))
            for file, stat in found
        ]
    )


@cache
def _of_file(path: Path, size: int, changed: int) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def of_code(*sources: str) -> str:
    """Of what some Python does. Comments, docstrings, layout and imports make no difference."""
    return digest([_shape(ast.parse(source)) for source in sources])


def _shape(node: object) -> object:
    """Empty fields are left out, since newer Pythons add some."""
    if isinstance(node, list):
        idle = ast.Import | ast.ImportFrom
        remarks = (isinstance(each, ast.Expr) and isinstance(each.value, ast.Constant) for each in node)
        return [
            _shape(each)
            for each, remark in zip(node, remarks, strict=True)
            if not (remark or isinstance(each, idle))
        ]
    if isinstance(node, ast.AST):
        return [type(node).__name__, {k: _shape(v) for k, v in ast.iter_fields(node) if v not in (None, [])}]
    return repr(node)


def module_files(name: str) -> list[Path]:
    """The source of `module:attribute`, and all that it imports from the study and from this package."""
    module = name.partition(":")[0]
    return _closure([(module, (os.getcwd(), *sys.path))])


def imported_files(cells: Iterable[str]) -> list[Path]:
    """The same for a notebook's code. Nothing is run."""
    from IPython.core.inputtransformer2 import TransformerManager

    sources = (
        TransformerManager().transform_cell(re.sub(r"\A%%(time|capture)\b.*", "", cell)) for cell in cells
    )
    return _closure([(module, (os.getcwd(),)) for source in sources for module in _imported(source, "")])


def _closure(waiting: list[tuple[str, tuple[str, ...]]]) -> list[Path]:
    found: dict[Path, None] = {}
    for module, places in waiting:
        module = medpriv.HOMES.get(module.removeprefix("medpriv."), module)
        file = _source(module, [str(PACKAGE.parent)] if module.split(".")[0] == "medpriv" else list(places))
        if file and file not in found:
            found[file] = None
            package = module if file.stem == "__init__" else module.rpartition(".")[0]
            names = [module.rpartition(".")[0] or module, *_imported(file.read_bytes(), package)]
            waiting += [(each, (os.getcwd(),)) for each in names]
    return list(found)


def _source(module: str, places: list[str]) -> Path | None:
    for part in module.split("."):
        if (spec := PathFinder.find_spec(part, places)) is None:
            return None
        places = list(spec.submodule_search_locations or ())
    return Path(spec.origin) if spec and spec.origin and spec.origin.endswith(".py") else None


@cache
def _imported(source: str | bytes, package: str) -> list[str]:
    names = []
    with suppress(SyntaxError, ImportError):  # running the code reports these
        for node in ast.walk(ast.parse(source)):
            if isinstance(node, ast.Import):
                names += [each.name for each in node.names]
            elif isinstance(node, ast.ImportFrom):
                base = resolve_name("." * node.level + (node.module or ""), package)
                names += [base, *(f"{base}.{each.name}" for each in node.names)]
    return names
