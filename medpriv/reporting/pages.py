"""Pages from templates. Every value is escaped: it is a patient's or a model's text, and never markup."""

from pathlib import Path

from jinja2 import ChoiceLoader, Environment, PackageLoader, StrictUndefined

BASE_CSS = Path(__file__).with_name("templates") / "base.css"


def environment(package: str) -> Environment:
    """The templates of this package, which may extend `page.html` and import `parts.html`."""
    return Environment(
        loader=ChoiceLoader([PackageLoader(package), PackageLoader("medpriv.reporting")]),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )


def render(package: str, template: str, /, **values: object) -> bytes:
    """As UTF-8. Half of a surrogate pair, which JSON can carry, becomes a question mark."""
    return environment(package).get_template(template).render(**values).encode(errors="replace")
