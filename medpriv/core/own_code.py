"""Which of the study's own modules some code uses. Nothing is run."""

import ast
import sys
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from importlib.machinery import PathFinder
from importlib.util import resolve_name
from pathlib import Path


def own_files(modules: Iterable[str], root: Path, *, installed: bool = False) -> list[Path]:
    """The source of these modules, and of what they import from the study. Call keys rest on the order.

    With `installed`, the modules themselves may lie anywhere. This package is always left out.
    """
    found: dict[Path, None] = {}
    waiting = [(module, sys.path if installed else []) for module in modules]
    for module, elsewhere in waiting:
        if (file := _source(module, [str(root), *elsewhere])) and file not in found:
            found[file] = None
            parent = module.rpartition(".")[0]
            names = imports(file.read_bytes(), module if file.stem == "__init__" else parent)
            waiting += [(name, []) for name in (parent, *names)]
    return list(found)


def _source(module: str, places: list[str]) -> Path | None:
    if module.partition(".")[0] in {"", "medpriv"}:
        return None
    for part in module.split("."):
        if (spec := PathFinder.find_spec(part, places)) is None:
            return None
        places = list(spec.submodule_search_locations or ())
    return Path(spec.origin) if spec and spec.origin and spec.origin.endswith(".py") else None


@cache
def imports(source: str | bytes, package: str = "") -> list[str]:
    names = []
    with suppress(SyntaxError, ImportError):  # running the code reports these
        for node in ast.walk(ast.parse(source)):
            if isinstance(node, ast.Import):
                names += [each.name for each in node.names]
            elif isinstance(node, ast.ImportFrom):
                base = resolve_name("." * node.level + (node.module or ""), package)
                names += [base, *(f"{base}.{each.name}" for each in node.names)]
    return names
