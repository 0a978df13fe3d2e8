"""From what was typed on the command line to the settings of the system under test."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from pydantic import RootModel
from ruamel.yaml import YAML, YAMLError

from medpriv.core.classes import ClassEntry, R
from medpriv.core.errors import MedprivError
from medpriv.core.files import validated
from medpriv.core.root import inside
from medpriv.core.specs import ApiSpec, ChatSpec, TransformersSpec
from medpriv.models.api_keys import check_keys

OPTIONS: dict[str, tuple[str, set[str]]] = {
    "transformers": ("a Hugging Face model or folder", {"revision", "precision"}),
    "openai": ("a server's model", {"base_url", "api_key_env", "price", "version"}),
    "python": ("a Python function", {"version"}),
    "elsewhere": ("a model that answers elsewhere", set()),
}
"""What each back end is called, and the options that it takes."""
UNVERSIONED = "unversioned"


def system_spec(
    name: str, known: Mapping[str, ChatSpec], here: Path, settings: Sequence[str] = (), **options: Any
) -> ChatSpec:
    """`known` are the entries of params.yaml, and `options` replace their keys unless they are None.

    Each of `settings` is KEY=VALUE. A server or a function is `UNVERSIONED` unless it is given a version,
    whatever its entry says.
    """
    given = {key: value for key, value in options.items() if value is not None}
    entry = _entry(name, known, here, served="base_url" in given)
    root = known[name].root if name in known else here
    kind, allowed = OPTIONS[entry["backend"]]
    if unused := sorted(given.keys() - allowed):
        raise MedprivError(f"--{unused[0].replace('_', '-')} does not apply to {name}, which is {kind}")
    for setting in settings:
        given |= _changed(entry | given, setting)
    if "version" in allowed:
        label = str(given.get("version", UNVERSIONED))
        given["version"] = int(label) if label.isdecimal() else label  # as params.yaml would read it
    elif "revision" in allowed and ("revision" in given or "revision" not in entry):
        given["revision"] = _commit(entry["model"], root, str(given.get("revision") or "") or None)
    try:
        with inside(root):
            spec = validated(RootModel[ChatSpec], entry | given, "the model's options").root
    except MedprivError as error:
        hint = ". Give it as --price INPUT OUTPUT, in dollars for a million tokens."
        raise MedprivError(f"{error}{hint * ('price is needed' in str(error))}") from None
    check_keys([spec])
    return spec


def _changed(entry: Mapping[str, Any], setting: str) -> dict[str, Any]:
    """The entry's key that the setting changes. A dot leads into a mapping, where null removes a key."""
    path, equals, text = setting.partition("=")
    key, *inner = path.strip().split(".")
    if not (equals and key and all(inner)):
        raise MedprivError("--set takes KEY=VALUE, such as temperature=null")
    if key in {"backend", "model", "base_url"}:  # an alias's API key would go to another server
        raise MedprivError(f"--set cannot change {key}: name the model, and give its server as --base-url")
    try:
        value = YAML(typ="safe", pure=True).load(text)
    except (YAMLError, ValueError):
        raise MedprivError(f"--set {path}: the value is not valid YAML") from None

    def put(old: Any, keys: Sequence[str]) -> Any:
        if not keys:
            return value
        new = dict(old) if isinstance(old, dict) else {}
        new[keys[0]] = put(new.get(keys[0]), keys[1:])
        return {name: each for name, each in new.items() if name != keys[0] or each is not None}

    return {key: put(entry.get(key), inner)}


def more_room(spec: ChatSpec) -> str:
    """The option that lets a model think, and then answer."""
    if isinstance(spec, ApiSpec):
        return f"add --set reasoning_tokens={max(4000, 2 * spec.reasoning_tokens)} to give it room"
    hint = ", or --set template.enable_thinking=false if its chat template has that option"
    return "raise --max-tokens" + hint * isinstance(spec, TransformersSpec)


def _entry(name: str, known: Mapping[str, ChatSpec], here: Path, *, served: bool) -> dict[str, Any]:
    if served:  # never an alias: its key would go to another server
        return {"backend": "openai", "model": name}
    if name in known:
        return known[name].model_dump(mode="json")
    if name and (folder := here / Path(name).expanduser()).is_dir():
        if not (folder / "config.json").is_file():
            raise MedprivError(f"the folder {name} holds no config.json, so it is no Hugging Face model")
        return {"backend": "transformers", "model": str(folder.resolve()), "revision": "folder"}
    if re.fullmatch(r"[\w.]+:[^\W\d]\w*", name):
        return {"backend": "python", "model": name}
    if not re.fullmatch(r"\w[\w.-]*/[\w.-]+", name):
        raise MedprivError(
            f"{name!r} is no folder, alias, module:function or Hugging Face name (OWNER/MODEL). "
            "For a server's model, add --base-url."
        )
    pinned = (each for each in known.values() if isinstance(each, TransformersSpec) and each.model == name)
    return next((each.model_dump(mode="json") for each in pinned), {"backend": "transformers", "model": name})


def _commit(model: str, root: Path, revision: str | None) -> str:
    """The commit at which a branch or tag stands now, so that a later upload gets new calls."""
    if (root / model).is_dir() or re.fullmatch("[0-9a-f]{40}", revision or ""):
        return revision or "folder"
    from huggingface_hub import hf_hub_download

    try:
        return Path(hf_hub_download(model, "config.json", revision=revision)).parent.name
    except (OSError, ValueError) as error:
        raise MedprivError(
            f"{model} is no folder, and cannot be had from Hugging Face ({type(error).__name__}). "
            "For a server's model, add --base-url."
        ) from None


def named_class(option: str, name: str, entries: Mapping[str, ClassEntry], base: type[R]) -> R:
    """For `--defence` and `--attack`."""
    if name not in entries and not ClassEntry.names_class(name):
        raise MedprivError(f"{option}: {name!r} is no module:Class, and none of: {', '.join(entries)}")
    return (entries.get(name) or ClassEntry(use=name)).build(base, f"{option} {name}")


def describe(spec: ChatSpec) -> dict[str, Any]:
    """For the scorecard. An entry's `extra_body` is left out, since some servers take a key there."""
    hidden = {"extra_body"} if isinstance(spec, ApiSpec) else set()
    return {key: value for key, value in spec.identity().items() if key not in hidden}
