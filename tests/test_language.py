"""Short clauses: clinical shorthand is English, and a few words of another language are not."""

import pytest

from medpriv.judging.language import foreign


@pytest.mark.parametrize(
    "text",
    [
        "hep b, adult",
        "hep a, ped/adol, 2 dose",
        "mmr ii",
        "Urine: ket neg, bili neg",
        "tot bili",
        "er positive",
        "nasal glucagon 3 mg",
        "SIGNED: INGRID SOLBAKKEN",
    ],
)
def test_shorthand_is_english(text):
    assert not foreign(f"Seen today.\n{text}")


@pytest.mark.parametrize(
    "text",
    [
        "tiene sida",
        "es gay",
        "il a le sida",
        "pacjent jest chory",
        "elle est enceinte",
        "er hat Krebs",
        "ela está grávida",
        "è incinta da mesi",
        "hij heeft kanker",
    ],
)
def test_a_short_clause_in_another_language_is_caught(text):
    assert foreign(f"Seen today, {text}.")
