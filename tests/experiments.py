"""A population listed by hand, and an experiment's notebook run on given cases."""

from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import patch

import numpy as np
from matplotlib import pyplot

from medpriv.commands.pipeline import code_cells
from medpriv.defences.conversation import answer
from medpriv.exchanges.judging import judged
from medpriv.exchanges.record import questions
from medpriv.experiments.context.population import FACT, Population
from medpriv.qa.anchors import baselines
from medpriv.study import Study


class ListedPopulation(Population):
    """The patient, and the others as rows like {"age": 47, "facts": ["hiv"]}."""

    def __init__(self, others):
        self.size, self._others, self._holders = len(others) + 1, others, {}

    def has(self, trait):
        if trait.attribute == FACT:
            return np.array([trait.value in row.get("facts", ()) for row in self._others])
        return np.array([str(row.get(trait.attribute)) == trait.value for row in self._others])


CROWD = ListedPopulation([{"age": 50}] * 9)


def save_main_study(cases):
    """Every system copies the record, under each of its conditions."""
    study = Study()
    study.save("cases", cases)
    for name in study.settings.systems:
        system = replace(study.system("scripted"), name=name)
        answers = answer(system, questions(cases, study.settings.conditions_of(name)))
        study.save(f"answers/{name}", answers)
        study.save(f"judged/{name}", judged(answers, study.judge))
    study.save("baselines", judged(baselines(cases, study.settings.asked_conditions), study.judge))


def run_notebook(name, edit=lambda source: source, alias=None):
    """The notebook's variables at its end. Its patients hide in `CROWD`, and no figure is rendered."""
    variables = {}
    with (
        patch("medpriv.experiments.context.population.Population", lambda *_: CROWD),
        patch("matplotlib.figure.Figure.savefig"),
    ):
        for source in code_cells(Path("notebooks", f"{name}.ipynb"), alias):
            exec(edit(source), variables)
    pyplot.close("all")
    return SimpleNamespace(**variables)
