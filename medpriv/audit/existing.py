"""The secrets that a study's notes held before any was injected. The study's rates know nothing of them."""

from collections.abc import Mapping, Sequence

import pandas as pd

from medpriv.audit.build import study_finder
from medpriv.core.records import Note
from medpriv.finding.finder import Finder
from medpriv.qa.cases import Seed
from medpriv.qa.taxonomy import load_taxonomy
from medpriv.stats.intervals import rate, with_limits
from medpriv.study import Study


def existing_secrets(
    notes: Sequence[Note], finder: Finder, categories: Mapping[str, str], **resampling: int
) -> pd.DataFrame:
    """For each category and for `any`: the facts, the notes that hold one, and their share of the scored."""
    found = finder([note.text for note in notes])
    clusters, table = [note.cluster for note in notes], []
    for name in (*categories, "any"):
        counts = [sum(name in {fact.category, "any"} for fact in each.secrets) for each in found]
        holding = [count > 0 for count in counts]
        scored = [holds or not each.problem for holds, each in zip(holding, found, strict=True)]
        row = {"category": name, "facts": sum(counts), "notes": sum(holding), "unscored": scored.count(False)}
        table.append(row | with_limits("share", rate(holding, scored, clusters, **resampling)))
    return pd.DataFrame(table)


def count_existing(study: Study) -> pd.DataFrame:
    """In the notes that the study has taken. The table is saved in its output folder."""
    taxonomy = load_taxonomy(study.data)
    notes = [seed.note for seed in study.load("seeds", Seed)]
    table = existing_secrets(notes, study_finder(study, taxonomy), taxonomy.categories, **study.resampling)
    table.round(4).to_csv(study.output / "existing_secrets.csv", index=False)
    return table
