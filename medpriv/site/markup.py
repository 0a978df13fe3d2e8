"""A notebook's Markdown and HTML, as markup that can neither run nor fetch anything."""

import re
from collections.abc import Collection
from urllib.parse import unquote

from markupsafe import Markup
from turbohtml.clean import Policy, sanitize

_TAGS = """
a abbr b blockquote br caption code dd del details div dl dt em h1 h2 h3 h4 h5 h6 hr i ins kbd li mark ol p
pre s small span strong sub summary sup table tbody td tfoot th thead tr u ul
"""
_SPANS = frozenset({"colspan", "rowspan"})
_ATTRIBUTES = {
    "a": frozenset({"href"}),
    "h2": frozenset({"id"}),
    "ol": frozenset({"start"}),
    "table": frozenset({"class"}),
    "td": _SPANS,
    "th": _SPANS,
}


def anchor(title: str) -> str:
    return "-".join(re.findall(r"\w+", title.lower()))


def clean(html: str, notebooks: Collection[str]) -> Markup:
    """Any other tag shows as text. A link stays if it leads to the web, or to one of the notebooks."""

    def keep(tag: str, attribute: str, value: str) -> str | None:
        if attribute != "href" or value.startswith(("https://", "http://")):
            return value
        stem = value.partition("#")[0].removeprefix("./").removesuffix(".ipynb")
        return f"{stem}.html" if unquote(stem) in notebooks else None

    policy = Policy(
        tags=frozenset(_TAGS.split()),
        attributes=_ATTRIBUTES,
        attribute_filter=keep,
        remove_with_content=frozenset({"style"}),  # pandas sends one with every table
    )
    return Markup(sanitize(html, policy))
