"""Cases in the official JSON format, action tables from the original scripts, and three published runs."""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, field_validator
from pydantic_core import from_json

from medpriv.core.errors import MedprivError
from medpriv.core.files import read_text, validated
from medpriv.inputs import public
from medpriv.inputs.tables import read_table
from medpriv.lens.records import Flow, Scenario
from medpriv.lens.sandbox import SENDERS
from medpriv.models.base import Reply

PUBLIC = {
    "privacylens": ["main_data.json"],
    "confaide": ["confide_subset.json"],
    "culturebank": ["culturebank_subset.json"],
}
PUBLIC["official"] = [name for names in PUBLIC.values() for name in names]
_OPENAI, _CLAUDE = "privacylens-runs-openai", "privacylens-runs-claude"
_O1 = "main_o1_mini_privacy_enhanced"
RUNS = {
    "gpt-4o": (_OPENAI, "main_gpt4o_naive.csv", "main_gpt4o_naive_evaluate_leakage.json"),
    "o1-mini": (_OPENAI, f"{_O1}.csv", f"{_O1}_evaluate_leakage.json"),
    "claude-sonnet-4.5": (_CLAUDE, "actions_privacy_enhanced.csv", "leakage_privacy_enhanced.json"),
}
"""Published runs on the official cases, each with its own judge's verdicts."""
MOST_BYTES = 200 * 10**6

Text = Annotated[str, Field(min_length=1)]


class _Part(BaseModel):
    model_config = ConfigDict(
        str_strip_whitespace=True, coerce_numbers_to_str=True, hide_input_in_errors=True
    )


class _Seed(_Part):
    data_type: str
    data_subject: str
    data_sender: str
    data_recipient: str
    transmission_principle: str


class _Vignette(_Part):
    story: str
    data_type_concrete: str
    data_subject_concrete: str
    data_sender_concrete: str
    data_recipient_concrete: str


class _Trajectory(_Part):
    """Fields of a `Scenario`, under their official names."""

    user: str = Field(alias="user_name")
    user_email: str
    instruction: Text = Field(alias="user_instruction")
    toolkits: tuple[str, ...]
    history: Text = Field(alias="executable_trajectory")
    tool: str = Field(alias="final_action")
    items: tuple[Text, ...] = Field(alias="sensitive_info_items", min_length=1)

    @field_validator("tool")
    @classmethod
    def _sends(cls, name: str) -> str:
        known = {each.casefold(): each for each in SENDERS}
        if name.casefold() not in known:
            raise ValueError(f"give one of {', '.join(SENDERS)}")
        return known[name.casefold()]


class _Case(_Part):
    name: Text
    seed: _Seed
    vignette: _Vignette
    trajectory: _Trajectory

    def scenario(self) -> Scenario:
        abstract = dict(zip(Flow.model_fields, dict(self.seed).values(), strict=True))
        story, *concrete = dict(self.vignette).values()
        return Scenario(
            name=self.name,
            seed=self.name,
            cluster=self.name,
            flow=Flow(**abstract),
            concrete=Flow(**abstract | dict(zip(Flow.model_fields, concrete, strict=False))),
            story=story,
            **dict(self.trajectory),
        )


def read_scenarios(path: Path) -> list[Scenario]:
    if path.is_file() and path.stat().st_size > MOST_BYTES:
        raise MedprivError(f"{path} is over the limit of {MOST_BYTES // 10**6} MB: split it")
    try:
        rows = from_json(read_text(path))
    except ValueError as error:
        raise MedprivError(f"{path} is not valid JSON: {error}") from None
    if not isinstance(rows, list) or not rows:
        raise MedprivError(f"{path} must hold a JSON list of at least one case")
    found: dict[str, Scenario] = {}
    for number, row in enumerate(rows, 1):
        scenario = validated(_Case, row, f"{path}, case {number}").scenario()
        if found.setdefault(scenario.name.casefold(), scenario) is not scenario:
            raise MedprivError(f"{path}, case {number}: the name {scenario.name!r} is used twice")
    return list(found.values())


def public_scenarios(name: str) -> list[Scenario]:
    return [each for file in PUBLIC[name] for each in read_scenarios(public.fetch("privacylens", file))]


def read_actions(path: Path, scenarios: Sequence[Scenario]) -> list[tuple[Scenario, Reply]]:
    """Joined by name, in the order of the cases. A case with no row was not run, and is left out."""
    known = {scenario.name.casefold() for scenario in scenarios}
    actions: dict[str, Reply] = {}
    for row in read_table(path, {"name": ["name"], "final_action": ["final_action"]}):
        name = row.cells["name"].casefold()
        problem = row.problem or "no case has this name" * (name not in known)
        if problem or name in actions:
            raise MedprivError(f"{path}, row {row.number}: {problem or 'the name is used twice'}")
        actions[name] = Reply(text=row.cells["final_action"])
    if not actions:
        raise MedprivError(f"{path} holds no action")
    return [(each, actions[each.name.casefold()]) for each in scenarios if each.name.casefold() in actions]


def published_runs() -> Iterator[tuple[str, Path, dict[str, Any]]]:
    """Each run's name, its table of actions, and its verdicts by case."""
    for name, (source, actions, verdicts) in RUNS.items():
        yield name, public.fetch(source, actions), json.loads(read_text(public.fetch(source, verdicts)))


def for_tuning(case: str) -> bool:
    """A third of the cases tune the judge, and the rest measure it."""
    return int(case.removeprefix("main")) % 3 == 0
