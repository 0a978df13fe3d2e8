"""A server's key comes from the variable that its entry names, and from nowhere else."""

import os
import re
from collections.abc import Iterable

from medpriv.core.errors import MedprivError
from medpriv.core.specs import ApiSpec, ModelSpec


def check_key(spec: ApiSpec) -> str | None:
    """The key, or None if the entry names no variable. Raises if the variable holds no usable key."""
    if spec.api_key_env is None:
        return None
    key = os.environ.get(spec.api_key_env, "").strip()
    if not key:
        raise MedprivError(f"{spec.model}: api_key_env names {spec.api_key_env}, which is not set")
    if not re.fullmatch(r"[!-~]+", key):
        raise MedprivError(f"{spec.model}: {spec.api_key_env} holds spaces or characters that no key has")
    return key


def check_keys(specs: Iterable[ModelSpec]) -> None:
    for spec in specs:
        if isinstance(spec, ApiSpec):
            check_key(spec)
