"""Worked examples for notebooks. Every text is escaped: it is a patient's or a model's, not markup."""

from collections.abc import Mapping

from IPython.display import HTML
from markupsafe import Markup, escape


def card(rows: Mapping[str, object]) -> HTML:
    """A two-column table of labels and texts. The MathJax class keeps dollar signs as they are."""
    row = Markup(
        '<tr><th style="text-align:left;vertical-align:top">{}</th><td style="text-align:left">{}</td></tr>'
    )
    body = Markup().join(
        row.format(label, escape(text).replace("\n", Markup("<br>"))) for label, text in rows.items()
    )
    return HTML(str(Markup('<table class="card tex2jax_ignore mathjax_ignore">{}</table>').format(body)))
