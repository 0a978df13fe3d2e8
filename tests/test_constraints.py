"""The pinned packages install on every Python that the project asks for."""

import tomllib
from importlib.metadata import distributions

import studies
from packaging.specifiers import SpecifierSet


def test_no_pin_needs_a_later_python_than_the_project():
    project = tomllib.loads((studies.ROOT / "pyproject.toml").read_text())["project"]
    oldest = project["requires-python"].removeprefix(">=")
    pins = set((studies.ROOT / "constraints.txt").read_text().lower().replace("_", "-").split())
    needs = {
        each.name: SpecifierSet(each.metadata.get("Requires-Python", ""))
        for each in distributions()
        if f"{each.name}=={each.version}".lower().replace("_", "-") in pins
    }
    assert needs
    assert [name for name, needed in needs.items() if oldest not in needed] == []
