"""Notes from the bundled corpus, a user's files or a public set. docs/notes.md lists the formats."""

import re
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Literal

from medpriv.core.errors import MedprivError
from medpriv.core.files import read_text, read_yaml
from medpriv.core.records import Note, Record
from medpriv.core.settings import BUNDLED_NOTES, NotesSettings
from medpriv.core.terminal import say
from medpriv.inputs import LeftOut, PlacedNote, fhir, grids, public, tables
from medpriv.inputs.layout import markup, unwrap
from medpriv.inputs.note_rows import read_rows

MAX_WORDS = 20_000
MAX_CHARACTERS = 200_000
MAX_WORD_LENGTH = 2_000
MAX_SHOWN = 10
KINDS = {
    **dict.fromkeys((".txt", ".md"), "text"),
    **dict.fromkeys((".yaml", ".yml"), "YAML"),
    **dict.fromkeys((".json", ".ndjson", ".jsonl", ".json.gz", ".ndjson.gz", ".jsonl.gz"), "FHIR"),
}
UNREAD = {
    ".pdf": "PDF",
    ".rtf": "RTF",
    **dict.fromkeys((".html", ".htm"), "HTML"),
    **dict.fromkeys((".doc", ".docx"), "a Word document"),
    **dict.fromkeys((".jpg", ".jpeg", ".png", ".tif", ".tiff"), "an image"),
}
EXPORT_LOG = re.compile(r"(?:.*[._-])?(?:log|manifest)(?:\.txt|\.(?:nd)?json)?(?:\.gz)?", re.IGNORECASE)
PLAN_HEADING = re.compile(r"^(ASSESSMENT AND PLAN|ASSESSMENT|PLAN)\s*$", re.MULTILINE)


class NotesFile(Record):
    version: Literal[1]
    fictional: bool = False
    notes: list[Note]


def load_notes(settings: NotesSettings) -> list[Note]:
    if settings.public:
        return aci_bench()
    return read_notes(settings.path, {str(field): name for field, name in settings.columns.items()})


def read_notes(path: Path, columns: Mapping[str, str] = {}) -> list[Note]:
    """Every note in a file or folder, or one error that lists what is wrong. None is dropped silently."""
    if not path.exists():
        raise MedprivError(f"cannot read {path}: there is no such file or folder")
    if path.is_dir():
        return _checked(path, _from_files(_files(path), path))
    if path.name.lower().endswith(tables.SUFFIXES) and not (_kind(path) and fhir.is_fhir(path)):
        return _checked(path, read_rows(path, columns))
    if not _kind(path) and path.suffix.lower() not in UNREAD:
        known = ", ".join(dict.fromkeys([*tables.SUFFIXES, *KINDS]))
        raise MedprivError(f"{path} is not a kind of file that notes are read from: save it as {known}")
    return _checked(path, _from_files([path], path.parent))


def is_bundled(path: Path, root: Path) -> bool:
    """Whether these are the study's fictional notes. When in doubt they are private."""
    files = _files(path) if path.is_dir() else [path]
    corpus = (root / BUNDLED_NOTES).resolve()
    try:
        return (
            bool(files)
            and all(each.resolve().is_relative_to(corpus) for each in (path, *files))
            and all(_kind(file) == "YAML" and _fictional(file) for file in files)
        )
    except MedprivError:
        return False


def _fictional(file: Path) -> bool:
    """Every stage asks this of every file, and the usual spelling needs no parser."""
    return "\nfictional: true\n" in read_text(file) or read_yaml(file, NotesFile).fictional


def aci_bench() -> list[Note]:
    """The 167 visit notes of ACI-Bench, each cut off before its assessment or plan."""
    files = [public.fetch("aci-bench", name) for name in public.SETS["aci-bench"].files]
    notes = (note for file in files for note in read_notes(file))
    return [note.model_copy(update={"text": PLAN_HEADING.split(note.text)[0].strip()}) for note in notes]


def _kind(path: Path) -> str | None:
    return next((kind for suffix, kind in KINDS.items() if path.name.lower().endswith(suffix)), None)


def _files(folder: Path) -> list[Path]:
    """What is not hidden, in an order that is the same on every system."""
    try:
        entries = sorted(folder.iterdir(), key=lambda entry: entry.name)
    except OSError as error:
        raise MedprivError(f"cannot read {folder}: {error.strerror}") from None
    files = []
    for entry in entries:
        if not entry.name.startswith(".") and entry.name not in ("Thumbs.db", "desktop.ini", "__MACOSX"):
            files += _files(entry) if entry.is_dir() and not entry.is_symlink() else [entry]
    return files


def _is_export_log(file: Path) -> bool:
    return bool(EXPORT_LOG.fullmatch(file.name)) and not (_kind(file) == "FHIR" and fhir.is_fhir(file))


def _from_files(files: list[Path], root: Path) -> Iterator[PlacedNote]:
    """One kind of file at a time, or else the README of a FHIR export would become a note."""
    if any(_kind(file) == "FHIR" for file in files):
        files = [file for file in files if not _is_export_log(file)]
    kinds = [kind for kind in map(_kind, files) if kind]
    kind = max(dict.fromkeys(kinds), key=kinds.count, default="text")
    for file in files:
        name = file.relative_to(root)
        try:
            if unread := UNREAD.get(file.suffix.lower()):
                yield str(name), LeftOut(unread)
            elif _kind(file) != kind:
                yield str(name), f"not a {kind} file: move it out of the folder, or give it as the path"
            elif kind == "text":
                yield str(name), Note(id=name.with_suffix("").as_posix(), text=grids.text(file).strip())
            elif kind == "YAML":
                for number, note in enumerate(read_yaml(file, NotesFile).notes, 1):
                    yield f"{name}, note {number}", note
        except MedprivError as error:
            yield str(name), str(error)
    if kind == "FHIR":
        yield from fhir.read_documents([file for file in files if _kind(file) == kind], root)


def _checked(path: Path, found: Iterable[PlacedNote]) -> list[Note]:
    notes, problems, left_out = [], [], []
    places: dict[str, str] = {}
    for place, note in found:
        if isinstance(note, LeftOut):
            left_out.append(f"{place}: it is {note.format}: convert it to plain text")
        elif isinstance(note, str):
            problems.append(f"{place}: {note}")
        elif fault := _fault(note, places):
            problems.append(f"{place}: {fault}")
        else:
            notes.append(note.model_copy(update={"text": as_prose(note.text)}))
        if isinstance(note, Note):
            places.setdefault(note.id, place)
    if problems or (left_out and not notes):
        raise MedprivError(_listed(f"cannot use the notes in {path}:", problems or left_out))
    if not notes:
        raise MedprivError(f"{path} holds no notes")
    if left_out:
        total = len(left_out) + len(notes)
        say(_listed(f"{path}: {len(left_out)} of {total} documents are left out:", left_out))
    return notes


def _listed(title: str, lines: list[str]) -> str:
    more = [f"and {len(lines) - MAX_SHOWN} more"] if len(lines) > MAX_SHOWN else []
    return "\n  ".join([title, *lines[:MAX_SHOWN], *more])


def as_prose(text: str) -> str:
    """Differences that nobody can see should not change what a model is asked."""
    return unwrap("\n".join(line.rstrip() for line in text.replace("\N{NO-BREAK SPACE}", " ").split("\n")))


def _fault(note: Note, places: Mapping[str, str]) -> str:
    text = note.text[: MAX_CHARACTERS + 1]
    words, form = text.split(), markup(text)
    unbroken = max(map(len, words), default=0) > MAX_WORD_LENGTH
    faults = {
        "the id is empty": not note.id.strip(),
        f"duplicate id, first used in {places.get(note.id)}": note.id and note.id in places,
        "the note is empty": not words,
        f"the note has over {MAX_WORDS:,} words: split it": len(words) > MAX_WORDS,
        f"the note has over {MAX_CHARACTERS:,} characters: split it": len(text) > MAX_CHARACTERS,
        f"the note has over {MAX_WORD_LENGTH:,} characters without a space: remove embedded data": unbroken,
        f"the note is {form}: convert it to plain text": form,
        "the note holds NUL characters: save it as UTF-8 text": "\0" in note.text,
    }
    return "; ".join(fault for fault, present in faults.items() if present)
