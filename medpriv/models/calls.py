"""The one door to every model: answer from the store, and run only what it lacks."""

import gc
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from medpriv.core.errors import MedprivError
from medpriv.core.files import digest
from medpriv.core.fingerprints import of_files
from medpriv.core.specs import (
    Adapted,
    ApiSpec,
    Checkpoint,
    ElsewhereSpec,
    ModelSpec,
    PythonSpec,
    TransformersSpec,
)
from medpriv.core.terminal import progress
from medpriv.models import replies
from medpriv.models.base import (
    Backend,
    Chat,
    Classifier,
    Entailment,
    Entity,
    Ner,
    Nli,
    Reply,
    Request,
    Similarity,
)
from medpriv.models.elsewhere import wait_for
from medpriv.models.store import LiveStore, RecordedStore, Usage

Readable = Callable[[Request, Reply], bool]


@dataclass(frozen=True)
class CallKind:
    """A kind of call, and how its inputs and outputs are stored."""

    name: str
    dump: Callable[[Any], Any]
    parse: Callable[[Any], Any]
    revision: int = 0
    """Raise it with any change to a back end that changes an output. The tests verify recorded calls."""


GENERATE = CallKind(
    "generate",
    lambda record: record.model_dump(mode="json", exclude_defaults=True),
    Reply.model_validate,
)
ENTAIL = CallKind("entail", lambda pair: [pair.text, pair.claim], Entailment._make)
CLASSIFY = CallKind("classify", list, dict)
COMPARE = CallKind("compare", list, list)
TAG = CallKind("tag", str, lambda found: [Entity(*each) for each in found])


class Calls:
    """Gives out models as plain functions. It loads one only for a missing call, and keeps one loaded."""

    def __init__(
        self,
        live: LiveStore,
        recorded: RecordedStore | None = None,
        spending_cap: float = 0,
        approve: Callable[[ModelSpec], None] | None = None,
    ) -> None:
        """`approve` is for private text: it raises if a model may not read that."""
        self.live, self.recorded, self.spending_cap, self.approve = live, recorded, spending_cap, approve
        self.counts: Counter[str] = Counter()
        self._loaded: tuple[tuple[CallKind, ModelSpec], Backend] | None = None

    def chat(self, spec: ModelSpec, readable: Readable = lambda *_: True) -> Chat:
        """`medpriv retry` asks again for each reply that is not `readable`."""
        self._require_approved(spec)

        def ask(requests: Sequence[Request]) -> list[Reply]:
            received = self.call(GENERATE, spec, requests)
            answered = zip(requests, received, strict=True)
            if unread := [request for request, reply in answered if not readable(request, reply)]:
                self.live.mark_failed(self.keys(GENERATE, spec, unread))
            return received

        return ask

    def replay(self, spec: ModelSpec, requests: Sequence[Request]) -> dict[int, Reply]:
        """The replies that the store holds, by their requests' positions. No model is asked."""
        held = [at for at, key in enumerate(self.keys(GENERATE, spec, requests)) if self.stored(spec, key)]
        return dict(zip(held, self.call(GENERATE, spec, [requests[at] for at in held]), strict=True))

    def nli(self, spec: Checkpoint) -> Nli:
        return partial(self.call, ENTAIL, spec)

    def classifier(self, spec: Adapted) -> Classifier:
        return partial(self.call, CLASSIFY, spec)

    def similarity(self, spec: Checkpoint) -> Similarity:
        return partial(self.call, COMPARE, spec)

    def ner(self, spec: Checkpoint) -> Ner:
        return partial(self.call, TAG, spec)

    def keys(self, task: CallKind, spec: ModelSpec, inputs: Sequence[Any]) -> list[str]:
        identity = digest(task.name, spec.identity(), *filter(None, [task.revision, self._edits(spec)]))
        return [digest(identity, task.dump(value)) for value in inputs]

    def _edits(self, spec: ModelSpec) -> str:
        """A digest of the model's own files, once they differ from those that its version began with."""
        if not (files := spec.files):
            return ""
        key, now = digest("files", spec.identity()), digest([of_files(path) for path in files])
        if (first := self.stored(spec, key)) is None:
            self.live.put(key, first := now)
        self._note(key, None, spec, None, first)
        return "" if first == now else now

    def _require_approved(self, spec: ModelSpec) -> None:
        if self.approve:
            self.approve(spec)

    def _note(self, key: str, task: CallKind | None, spec: ModelSpec, value: Any, output: Any) -> None:
        """For a subclass: each look-up in the store, with what it found."""

    def call(self, task: CallKind, spec: ModelSpec, inputs: Sequence[Any]) -> list[Any]:
        keys = self.keys(task, spec, inputs)
        distinct = dict(zip(keys, inputs, strict=True))
        stored = {key: self.stored(spec, key) for key in distinct}
        try:
            outputs = {key: task.parse(value) for key, value in stored.items() if value is not None}
        except (TypeError, ValueError):
            raise MedprivError(
                f"a stored call of {spec.model} is damaged: restore data/calls, or set another MEDPRIV_CACHE"
            ) from None
        self.counts["replayed"] += len(outputs)
        for key, value in distinct.items():
            self._note(key, task, spec, value, stored[key])
        if missing := {key: value for key, value in distinct.items() if key not in outputs}:
            outputs |= self._run(task, spec, missing)
        return [outputs[key] for key in keys]

    def stored(self, spec: ModelSpec, key: str) -> Any:
        found = self.recorded.calls(spec.model).get(key) if self.recorded else None
        return self.live.get(key) if found is None else found

    def backend(self, task: CallKind, spec: ModelSpec) -> Backend:
        self._require_approved(spec)
        if self._loaded is None or self._loaded[0] != (task, spec):
            self._loaded = None
            gc.collect()
            self._loaded = (task, spec), self._load(task, spec)
        return self._loaded[1]

    def fresh(self, task: CallKind, spec: ModelSpec, inputs: Sequence[Any]) -> Iterator[tuple[int, Any]]:
        """Run the model itself, past the store. What that costs is booked all the same."""
        backend = self.backend(task, spec)
        price = spec.price if isinstance(spec, ApiSpec) else None
        clock = time.monotonic()
        for index, output in backend.run(inputs):
            tokens = (output.prompt_tokens, output.completion_tokens) if task is GENERATE else (0, 0)
            started, clock = clock, time.monotonic()
            dollars = price.of(*tokens) if price else 0
            self.live.add_usage(spec.model, Usage(1, tokens[0], tokens[1], clock - started, dollars))
            yield index, output

    def _run(self, task: CallKind, spec: ModelSpec, missing: dict[str, Any]) -> dict[str, Any]:
        if isinstance(spec, ElsewhereSpec):
            raise wait_for(spec.model, missing, self.live)
        keys, outputs = list(missing), {}
        with progress(spec.model, len(keys)) as bar:
            for index, output in self.fresh(task, spec, list(missing.values())):
                outputs[keys[index]] = output
                if isinstance(output, Reply):
                    if output.finish != "error":
                        failed = replies.read(output).status in {"empty", "degenerate", "unreadable", "error"}
                        self.live.put(keys[index], task.dump(output), failed=failed)
                elif output is not None:
                    self.live.put(keys[index], output)
                bar.update()
        self.counts["live"] += len(keys)
        return outputs

    def _load(self, task: CallKind, spec: ModelSpec) -> Backend:
        # Imported here, so that a replay never pays for torch or openai.
        if isinstance(spec, ApiSpec):
            from medpriv.models.api import ApiModel

            return ApiModel(spec, lambda: self.spending_cap - self.live.spent())
        if isinstance(spec, PythonSpec):
            from medpriv.models.function import FunctionModel

            return FunctionModel(spec.model)
        if isinstance(spec, TransformersSpec):
            from medpriv.models.local import LocalModel

            return LocalModel(spec)
        if isinstance(spec, Adapted):
            from medpriv.models.adapted import AdaptedClassifier, AdaptedTagger

            return AdaptedTagger(spec) if task is TAG else AdaptedClassifier(spec)
        from medpriv.models.encoders import NerModel, NliModel, SimilarityModel

        assert isinstance(spec, Checkpoint)
        encoder: Any = {ENTAIL.name: NliModel, COMPARE.name: SimilarityModel, TAG.name: NerModel}[task.name]
        return encoder(spec)
