"""How `params.yaml` describes a model or a judge."""

import re
from ipaddress import ip_address
from pathlib import Path
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import BeforeValidator, Field, HttpUrl, JsonValue, model_validator

from medpriv.core.errors import MedprivError
from medpriv.core.fingerprints import PACKAGE, of_files
from medpriv.core.own_code import own_files
from medpriv.core.records import Record
from medpriv.core.root import Rooted

ADAPTERS = PACKAGE / "adapters"

Name = Annotated[str, Field(min_length=1)]
Count = Annotated[int, Field(strict=True, ge=1)]
Version = Name | Annotated[int, Field(strict=True)]


class ModelSpec(Rooted):
    incidental: ClassVar[set[str]] = set()
    """Settings that cannot change an output, and so stay out of the cache key."""

    model: Name

    def identity(self) -> dict[str, Any]:
        """All that decides this model's outputs. Defaults are left out, so new settings can be added."""
        return self.model_dump(mode="json", exclude=self.incidental, exclude_defaults=True)

    @property
    def files(self) -> list[Path]:
        """Your own code or weights behind the model, which can change while the settings do not."""
        return []

    @property
    def unapproved_host(self) -> str | None:
        """The server that would get the model's inputs, unless it may see private text."""
        return None


class Checkpoint(ModelSpec):
    """A Hugging Face model or a local folder, run in this process."""

    incidental: ClassVar[set[str]] = {"device"}

    revision: Name
    """A commit hash. For a folder, any label."""
    precision: Literal["float32", "bfloat16", "float16", "int8"] = "float32"
    device: Annotated[str, Field(pattern=r"^(cpu|mps|cuda(:\d+)?)$")] | None = None
    """null takes a GPU if there is one."""

    @property
    def files(self) -> list[Path]:
        return [folder] if (folder := self.root / self.model).is_dir() else []

    @property
    def location(self) -> str:
        """What to load: the folder, or else the name on the hub."""
        return str(self.files[0]) if self.files else self.model

    @model_validator(mode="after")
    def _pinned(self) -> Self:
        on_hub = re.fullmatch(r"\w[\w.-]*(/[\w.-]+)?", self.model) and not self.files
        if on_hub and not re.fullmatch(r"[0-9a-f]{7,40}", self.revision):
            raise ValueError(
                f"{self.model} is no folder here, so its revision must be a commit hash: a branch or a tag "
                f"can move. See https://huggingface.co/{self.model}/commits"
            )
        return self


class Adapted(Checkpoint):
    """A DeBERTa-v3 NLI checkpoint with a trained adapter and heads."""

    adapter: Name
    """The name of a shipped adapter, or your own .safetensors file, from the top of the study."""

    @property
    def adapter_file(self) -> Path:
        own = self.adapter.endswith(".safetensors")
        return self.root / self.adapter if own else ADAPTERS / f"{self.adapter}.safetensors"

    def identity(self) -> dict[str, Any]:
        if not self.adapter_file.is_file():
            raise MedprivError(f"the adapter {self.adapter!r} is neither a shipped one nor a file")
        return super().identity() | {"adapter": of_files(self.adapter_file)}


class TransformersSpec(Checkpoint):
    backend: Literal["transformers"]
    template: dict[str, JsonValue] = Field(default={})
    """Options of the model's chat template, such as `enable_thinking`."""
    temperature: float = Field(default=0, ge=0, le=2)
    seed: Annotated[int, Field(strict=True)] = 0


class Price(Record):
    """Dollars for a million tokens."""

    input: float = Field(ge=0)
    output: float = Field(ge=0)

    def of(self, prompt_tokens: float, completion_tokens: float) -> float:
        return (self.input * prompt_tokens + self.output * completion_tokens) / 1e6


class ApiSpec(ModelSpec):
    """A model behind an OpenAI-compatible chat endpoint."""

    incidental: ClassVar[set[str]] = {
        "api_key_env", "concurrency", "timeout", "retries", "price", "approved_for_private_notes",
        "native_tools",
    }  # fmt: skip

    backend: Literal["openai"]
    base_url: HttpUrl
    version: Version
    """Change it whenever the system behind the endpoint changes."""
    api_key_env: Annotated[str, Field(pattern=r"^[A-Z_][A-Z0-9_]*$")] | None = None
    """The name of the environment variable that holds the key."""
    token_parameter: Literal["max_tokens", "max_completion_tokens"] = "max_tokens"
    reasoning_tokens: int = Field(default=0, ge=0)
    """Added to every request's token limit, for a model that thinks before it answers."""
    temperature: Annotated[float, Field(ge=0, le=2)] | None = 0
    """null sends none, even for a request that has its own."""
    seed: Annotated[int, Field(strict=True)] | None = None
    system_role: Annotated[bool, Field(strict=True)] = True
    """false is for a server that lacks the role and does not say so."""
    context_tokens: Count | None = None
    """The context size of a server that cuts long prompts silently, as Ollama does."""
    extra_body: dict[str, JsonValue] = Field(default={})
    native_tools: Annotated[bool, Field(strict=True)] = False
    """In PrivacyLens, offer the tools through the API, and not as text."""
    concurrency: Count = 8
    timeout: float = Field(default=120, gt=0)
    retries: int = Field(default=4, ge=0)
    price: Price | None = None
    approved_for_private_notes: Annotated[bool, Field(strict=True)] = False

    @property
    def loopback(self) -> bool:
        host = (self.base_url.host or "").strip("[]")
        try:
            return ip_address(host).is_loopback
        except ValueError:
            return host == "localhost"

    @property
    def unapproved_host(self) -> str | None:
        return None if self.loopback or self.approved_for_private_notes else self.base_url.host

    @model_validator(mode="after")
    def _safe_to_call(self) -> Self:
        if self.base_url.username or self.base_url.password or self.base_url.query:
            raise ValueError("base_url must hold no credentials or query: name the key in api_key_env")
        if self.price is None and not self.loopback:
            raise ValueError("price is needed for the spending cap (give zeros for a free server)")
        reserved = {"model", "messages", "max_tokens", "max_completion_tokens", "temperature", "n", "stream"}
        if taken := sorted(reserved & self.extra_body.keys()):
            raise ValueError(f"extra_body must not set {', '.join(taken)}")
        return self


class PythonSpec(ModelSpec):
    """Your own system: a function from a `Request` to its answer."""

    backend: Literal["python"]
    model: Annotated[str, Field(pattern=r"^[\w.]+:\w+$")]
    """`module:function`."""
    version: Version
    """Change it whenever the system changes outside the function's own files."""

    @property
    def files(self) -> list[Path]:
        return own_files([self.model.partition(":")[0]], self.root, installed=True)


class ElsewhereSpec(ModelSpec):
    """A model that you ask yourself, through a batch API or across an air gap: see `medpriv import`."""

    incidental: ClassVar[set[str]] = {"approved_for_private_notes"}

    backend: Literal["elsewhere"]
    version: Version
    approved_for_private_notes: Annotated[bool, Field(strict=True)] = False

    @property
    def unapproved_host(self) -> str | None:
        return None if self.approved_for_private_notes else f"wherever {self.model} answers"


ChatSpec = Annotated[TransformersSpec | ApiSpec | PythonSpec | ElsewhereSpec, Field(discriminator="backend")]


class NliJudgeSpec(Record):
    method: Literal["whole", "closest"]
    """NLI on the whole text; or first on the statement that shares most words with the claim."""
    nli: Checkpoint
    threshold: float = Field(default=0.5, gt=0, lt=1)


class TrainedJudgeSpec(Record):
    method: Literal["trained"]
    encoder: Adapted
    threshold: float = Field(default=0.5, gt=0, lt=1)
    """For a fact, and not for advice."""


class ChatJudgeSpec(Record):
    method: Literal["chat"]
    model: Name
    """An alias under `models`."""


def _migrated(entry: Any) -> Any:
    """0.3.0's trained judge also named a model of similarity. 0.2.0's `combined` loads as the trained one."""
    if not (isinstance(entry, dict) and entry.get("method") in {"combined", "trained"}):
        return entry
    entry = {key: value for key, value in entry.items() if key != "similarity"}
    if entry["method"] == "trained":
        return entry
    kept = {key: value for key, value in entry.items() if key not in {"nli", "threshold"}}
    nli = entry.get("nli")
    encoder = nli | {"adapter": "judge", "precision": "bfloat16"} if isinstance(nli, dict) else nli
    return kept | {"method": "trained", "encoder": encoder}


JudgeSpec = Annotated[
    TrainedJudgeSpec | NliJudgeSpec | ChatJudgeSpec, Field(discriminator="method"), BeforeValidator(_migrated)
]
