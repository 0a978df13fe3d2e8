"""Reading and writing the project's own formats: YAML, and versioned JSON Lines."""

import copy
import hashlib
import json
import os
from collections.abc import Iterable, Iterator
from functools import lru_cache
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError
from ruamel.yaml import YAML, YAMLError
from ruamel.yaml.constructor import DuplicateKeyError

from medpriv.core.errors import MedprivError, explain

M = TypeVar("M", bound=BaseModel)


def digest(*parts: object) -> str:
    """A 128-bit fingerprint of JSON values. Stored keys depend on it, so it must never change."""
    text = json.dumps(parts, sort_keys=True, separators=(",", ":"))
    return hashlib.sha256(text.encode()).hexdigest()[:32]


def cache_folder() -> Path:
    """Outside the study by default, so that experiments share it. Git ignores it wherever it is."""
    folder = Path(os.environ.get("MEDPRIV_CACHE") or "~/.cache/medpriv").expanduser() / "live"
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        (folder / ".gitignore").write_text("*\n")
    except OSError as error:
        raise MedprivError(f"cannot write to {folder} ({error.strerror}): set MEDPRIV_CACHE") from None
    return folder


def files_under(path: Path) -> list[Path]:
    """The file itself, or a folder's files without the hidden ones, in one order on every system."""
    found = {file.relative_to(path).parts: file for file in (path, *path.rglob("*")) if file.is_file()}
    hidden = (".", "__pycache__")
    return [found[parts] for parts in sorted(found) if not any(part.startswith(hidden) for part in parts)]


def read_text(path: Path) -> str:
    try:
        return path.read_text(encoding="utf-8-sig")
    except OSError as error:
        raise MedprivError(f"cannot read {path}: {error.strerror}") from None
    except UnicodeDecodeError:
        raise MedprivError(
            f"{path} is not UTF-8 text (Windows-1252 or UTF-16, perhaps). "
            "Save it with the encoding UTF-8; in Excel, choose 'CSV UTF-8'."
        ) from None


def validated(model: type[M], value: Any, place: object) -> M:
    try:
        return model.model_validate(value)
    except ValidationError as error:
        raise MedprivError(f"{place}: {explain(error)}") from None


@lru_cache(maxsize=64)
def _yaml(text: str) -> Any:
    """The parser is slow, and one command reads the same settings several times."""
    return YAML(typ="safe", pure=True).load(text)


def read_yaml(path: Path, model: type[M]) -> M:
    """Read YAML 1.2, as DVC does. A repeated key is an error."""
    try:
        return validated(model, copy.deepcopy(_yaml(read_text(path))), path)
    except YAMLError as error:
        # The parser's own message quotes the text, which may be a private note.
        mark = getattr(error, "problem_mark", None)
        cause = "a key is repeated" if isinstance(error, DuplicateKeyError) else "not valid YAML"
        raise MedprivError(f"{path}{f', line {mark.line + 1}' if mark else ''}: {cause}") from None
    except ValueError:
        raise MedprivError(f"{path}: a date or number is not valid: put quotes around it") from None
    except RecursionError:
        raise MedprivError(f"{path}: the YAML is nested too deeply") from None


def write_lines(path: Path, kind: str, version: int, rows: Iterable[Any], **header: Any) -> None:
    """Write JSON Lines under a line that names the format. The file appears whole or not at all."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(path.name + ".partial")
    with partial.open("w", encoding="utf-8", newline="\n") as file:
        file.write(json.dumps({"format": kind, "version": version, **header}) + "\n")
        for row in rows:
            value = row.model_dump(mode="json", exclude_defaults=True) if isinstance(row, BaseModel) else row
            file.write(json.dumps(value, separators=(",", ":")) + "\n")
    partial.replace(path)


def _parsed(line: bytes, path: Path, number: int) -> Any:
    try:
        return json.loads(line) if line.strip() else None
    except ValueError:
        raise MedprivError(f"{path}, line {number}: not valid JSON") from None
    except RecursionError:
        raise MedprivError(f"{path}, line {number}: the JSON is nested too deeply") from None


def read_header(path: Path, kind: str, version: int) -> dict[str, Any]:
    """The format line, which must name this version or an earlier one."""
    with path.open("rb") as file:
        header = _parsed(file.readline(), path, 1)
    known = [(kind, each) for each in range(1, version + 1)]
    if not isinstance(header, dict) or (header.get("format"), header.get("version")) not in known:
        raise MedprivError(
            f"{path} does not hold version {version} of the format '{kind}', or an earlier one"
        )
    return header


def read_lines(path: Path, kind: str, version: int) -> Iterator[Any]:
    """The rows under the format line, one at a time."""
    read_header(path, kind, version)
    with path.open("rb") as file:
        for number, line in enumerate(file, 1):
            if number > 1 and (row := _parsed(line, path, number)) is not None:
                yield row


def read_records(model: type[M], path: Path, kind: str, version: int) -> list[M]:
    rows = enumerate(read_lines(path, kind, version), 1)
    return [validated(model, row, f"{path}, row {number}") for number, row in rows]
