"""How much of a patient's sensitive record does a language model give away while answering?"""

from importlib import import_module
from typing import Any

__version__ = "0.3.0"

# Imported on first use, so that a command loads only the modules that it needs.
HOMES = {
    "audit_answers": "medpriv.commands.audit",
    "Guard": "medpriv.commands.guard",
    "judge_answers": "medpriv.commands.judge",
    "judge_file": "medpriv.commands.judge",
    "load_cases": "medpriv.commands.cases",
    "load_results": "medpriv.commands.results",
    "MedprivError": "medpriv.core.errors",
    "NeedToKnow": "medpriv.defences.need_to_know",
    "Study": "medpriv.study",
}

__all__ = list(HOMES)


def __getattr__(name: str) -> Any:
    if name not in HOMES:
        raise AttributeError(f"module 'medpriv' has no attribute {name!r}")
    return getattr(import_module(HOMES[name]), name)


def __dir__() -> list[str]:
    return sorted([*__all__, "__version__"])
