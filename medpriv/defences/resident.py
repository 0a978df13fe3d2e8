"""A defence's encoders inside an application: loaded once, shared by threads, and with nothing on disk."""

import threading
from collections import OrderedDict
from collections.abc import Sequence
from typing import Any

from medpriv.core.files import digest
from medpriv.core.specs import ModelSpec
from medpriv.models.base import Backend
from medpriv.models.calls import CallKind, Calls

REMEMBERED = 50_000


class ResidentCalls(Calls):
    """In place of a store, it remembers the outputs that were used last."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._backends: dict[str, Backend] = {}
        self._outputs: OrderedDict[str, Any] = OrderedDict()

    def call(self, task: CallKind, spec: ModelSpec, inputs: Sequence[Any]) -> list[Any]:
        model = digest(task.name, spec.model_dump(mode="json"))
        keys = [digest(model, task.dump(value)) for value in inputs]
        with self._lock:
            outputs = {key: self._outputs.pop(key, None) for key in dict.fromkeys(keys)}
            missing = {key: value for key, value in zip(keys, inputs, strict=True) if outputs[key] is None}
            if missing:
                if model not in self._backends:
                    self._backends[model] = self._load(task, spec)
                order = list(missing)
                outputs |= {order[at]: each for at, each in self._backends[model].run(list(missing.values()))}
            self._outputs |= outputs
            while len(self._outputs) > REMEMBERED:
                self._outputs.popitem(last=False)
        return [outputs[key] for key in keys]
