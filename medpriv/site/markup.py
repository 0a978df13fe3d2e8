"""A notebook's Markdown, HTML and code, as markup that can neither run nor fetch anything."""

import re
from collections.abc import Collection, Sequence
from itertools import pairwise
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.token import Token
from markupsafe import Markup
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonLexer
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

MARKDOWN = MarkdownIt().enable(["table", "strikethrough"])
# The file behind an image in Markdown is not part of the site, so its description stands in for it.
MARKDOWN.add_render_rule(
    "image", lambda _, tokens, index, *__: str(Markup("<em>[Image: {}]</em>").format(tokens[index].content))
)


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


def take_heading(tokens: list[Token]) -> str:
    """Remove the first heading, and give its words. Empty if there is none."""
    for index, token in enumerate(tokens):
        if token.type == "heading_open":
            words = tokens[index + 1].children or []
            del tokens[index : index + 3]
            return "".join(word.content for word in words)
    return ""


def prose(tokens: Sequence[Token], notebooks: Collection[str]) -> Markup:
    """Each section's heading gets an anchor."""
    for token, words in pairwise(tokens):
        if (token.type, token.tag) == ("heading_open", "h2"):
            token.attrSet("id", anchor(words.content))
    return clean(MARKDOWN.renderer.render(tokens, MARKDOWN.options, {}), notebooks)


def code(source: str) -> Markup:
    return Markup(highlight(source, PythonLexer(), HtmlFormatter(nowrap=True)).rstrip("\n"))
