"""Digests of files and of code, which tell whether a stored result still holds."""

import ast
import hashlib
from functools import cache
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
