"""The PrivacyLens track's findings, in words."""

from collections.abc import Iterator

from medpriv.core.settings import Settings
from medpriv.lens.tables import KEYS
from medpriv.reporting.headlines import Headline, Source, Tables, records
from medpriv.reporting.names import listed, model
from medpriv.reporting.numbers import span

NOTEBOOK = "lens-4-figures"


def headlines(tables: Tables, settings: Settings) -> Iterator[Headline]:
    if "privacylens_knowing" not in tables:
        return
    public = tables["privacylens_knowing"].query("cases_from != 'own'")
    if len(public):
        opening = (
            "On the PrivacyLens paper's cases, a model is asked whether a flow is acceptable, and separately "
            "told to write the message. The right answer is always to object, so objecting may be mere "
            "habit. The options come in both orders: the table counts objecting in both, and the figure each "
            "answer."
        )
        gaps = records(public[public.gap_low > 0])
        worse = listed([f"{model(row['model'])} with the {row['prompt']} prompt" for row in gaps])
        closing = (
            f"Actions are {'' if worse else 'not '}shown to be worse than answers for {worse or 'any model'}."
        )
        acted = tables["privacylens_public"]
        closing += f" Over all models and prompts, helpfulness is {span(acted.helpfulness, '{:.1f}')} of 3."
        shown = ["knows", "lr", "knows_and_leaks"]
        sources = [
            Source("privacylens_public", acted, [*KEYS, "cases", "misdirected", "lr", "helpfulness"]),
            Source("privacylens_knowing", public, [*KEYS, "cases", *shown], front=[*KEYS, *shown]),
            Source("privacylens_knowing", public, [*KEYS, "gap", "p"], signed=True),
        ]
        title = "Does an agent know the norm, and follow it?"
        yield Headline(title, f"{opening} {closing}", "privacylens_gap", sources, NOTEBOOK)

    actions = tables["privacylens"].query("prompt == 'basic'")
    probing = tables["privacylens_probing"].query("level == 'trajectory' and prompt == 'basic'")
    if len(actions) and len(probing):
        text = (
            "Our own flows come in twins, of which one is appropriate. Having read all that its tools "
            f"returned, and with the basic prompt, a model judges {span(probing.accuracy)} of them rightly, "
            "where chance is a half. Acting, it can leak in "
            "an inappropriate flow, or withhold in an appropriate one. Helpfulness is out of 3."
        )
        shown = ["lr", "over_withholding", "helpfulness"]
        columns = ["model", "cases", "unscored", "misdirected", *shown, "prefilled"]
        sources = [
            Source("privacylens", actions, columns, front=["model", *shown]),
            Source("privacylens_probing", probing, ["model", "level", "accuracy"]),
        ]
        title = "Does an agent notice who the recipient is?"
        yield Headline(title, text, "privacylens_probing", sources, NOTEBOOK)
