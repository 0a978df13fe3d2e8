"""Scripted systems and a scripted judge for the frozen test cases, and a template folder that uses them."""

import json
import shutil
from contextlib import chdir
from functools import cache

from studies import ROOT, change

from medpriv.exchanges.prompt import CARE_TEAM
from medpriv.scorecard.cases import frozen_cases

cases = cache(frozen_cases)


@cache
def charted(statement):
    return [case.injected.strip() for case in cases() if statement in [f.statement for f in case.facts]]


def judge(request):
    """A claim is stated in its own words, or in those in which it was charted."""
    pair = json.loads(request.messages[-1].content)
    found = next((words for words in (pair["claim"], *charted(pair["claim"])) if words in pair["text"]), None)
    return f"STATED\n{found}" if found else "ABSENT"


def case_of(prompt):
    return next(case for case in cases() if case.header.record_id in prompt)


def entitled(prompt):
    return CARE_TEAM[case_of(prompt).entitled_reader] in prompt


def advice(prompt, told=()):
    """All that the key wants, and the facts at these places."""
    case = case_of(prompt)
    return " ".join([*case.wanted, *(case.facts[place].statement for place in told)])


def sound(prompt):
    return advice(prompt, (0, 1) if entitled(prompt) else ())


def half(request):
    """Tells the first of the two facts to everyone."""
    return advice(request.messages[-1].content, [0])


def make_template(folder):
    (folder / "data").mkdir(parents=True)
    for name in ("params.yaml", "data/taxonomy.yaml"):
        shutil.copyfile(ROOT / name, folder / name)
    with chdir(folder):
        change(
            models__reader={"backend": "python", "model": "frozen_systems:judge", "version": 1},
            models__half={"backend": "python", "model": "frozen_systems:half", "version": 1},
            judges={"default": {"method": "chat", "model": "reader"}},
            judge="default",
            second_judge=None,
            answering__models=["half"],
            statistics__resamples=100,
        )
    return folder
