"""An entry of `params.yaml` that names a class, and gives its options."""

import pkgutil
import re
from typing import Annotated, TypeVar

from pydantic import ConfigDict, Field

from medpriv.core.errors import MedprivError
from medpriv.core.files import validated
from medpriv.core.records import Record
from medpriv.core.root import Rooted, inside

R = TypeVar("R", bound=Record)
CLASS = r"^[\w.]+:\w+$"


class ClassEntry(Rooted):
    """The class validates all other keys as its options."""

    model_config = ConfigDict(extra="allow")

    use: Annotated[str, Field(pattern=CLASS)]
    """`module:Class`."""

    @staticmethod
    def names_class(text: str) -> bool:
        return bool(re.fullmatch(CLASS, text))

    def build(self, base: type[R], place: str) -> R:
        try:
            with inside(self.root):
                kind = pkgutil.resolve_name(self.use)
        except (ImportError, AttributeError, ValueError, SyntaxError) as error:
            raise MedprivError(f"{place}: cannot import {self.use}: {error}") from None
        if not (isinstance(kind, type) and issubclass(kind, base)):
            raise MedprivError(f"{place}: {self.use} is not a subclass of {base.__name__}")
        with inside(self.root):
            return validated(kind, self.model_extra, place)
