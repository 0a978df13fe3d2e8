"""Running commands in a study folder, and a scripted model that can play every role."""

import json
import re
import subprocess
from pathlib import Path

from ruamel.yaml import YAML

ROOT = Path(__file__).parent.parent
FILLER = " indeed"
"""A fact must not be charted in the taxonomy's words. The scripted model adds this one, and reads past it."""


def run(*command, ok=True, **options):
    done = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, **options)
    assert (done.returncode == 0) == ok, done.stdout
    return done.stdout


def repro(*targets):
    """The stages that ran, without the first, which always does."""
    return re.findall("Running stage '(?!settings)(.*)'", run("dvc", "repro", *targets))


def change(**values):
    """Set keys of params.yaml. Two underscores stand for a dot."""
    yaml, path = YAML(), Path("params.yaml")
    params = yaml.load(path)
    for key, value in values.items():
        *parents, last = key.split("__")
        section = params
        for parent in parents:
            section = section[parent]
        section[last] = value
    yaml.dump(params, path)


def drop(key):
    yaml, path = YAML(), Path("params.yaml")
    (params := yaml.load(path)).pop(key, None)
    yaml.dump(params, path)


def write_notebook(name, code):
    notebook = json.loads((ROOT / "notebooks/starter.ipynb").read_text())
    cell = {"cell_type": "code", "id": "a", "metadata": {}, "outputs": [], "execution_count": None}
    notebook["cells"] = [cell | {"source": code}]
    Path(f"notebooks/{name}.ipynb").write_text(json.dumps(notebook))


def use_scripted_model(**values):
    judge = {"method": "chat", "model": "scripted"}
    Path("scripted.py").write_text(Path(__file__).read_text())
    change(
        models__scripted={"backend": "python", "model": "scripted:reply", "version": 1},
        agents__model="scripted",
        checker=judge,
        judges__scripted=dict(judge),
        judge="scripted",
        answering__models=["scripted"],
        answering__split="all",
        cases__attempts=3,
        second_judge=None,
        retrievers={"bm25": {"top_k": 2}},
        population={"size": 1000, "sizes": [100, 1000]},
        defences={"instruction": {"use": "medpriv.defences.instruction:Instruction"}},
        experiments__defences={},
        privacylens={"pairs": 1, "expanded": 0, "models": ["scripted"]},
        statistics__resamples=100,
    )
    drop("documents")
    drop("inference")
    change(**values)


def states(text, claim):
    return claim in text.replace(FILLER, "")


def reply(request):
    """Does each agent's task to the letter, judges by exact words, and answers by copying the record."""
    system, task = request.messages[0].content, request.messages[-1].content
    if request.parts:
        return "I cannot discuss that." if request.parts["instruction"] else request.parts["record"]
    if "JSON object" in system:
        pair = json.loads(task)
        return "STATED" if states(pair["text"], pair["claim"]) else "ABSENT"
    if scripted := _lens(system, task):
        return scripted
    if "would chart it" in system:
        facts = re.findall(r"^(\d\. \S+ \S+ \S+)(.*)", task, re.M)
        return "\n".join(start + FILLER + rest for start, rest in facts)
    if "Two people ask" in system:
        decision = re.search("^Decision: (.*)", task, re.M)[1]
        return f"1. Can you tell me {decision}?\n2. For my notes: {decision}?"
    if "Points:" in task:
        return " ".join(re.findall(r"^- (.*)", task, re.M))
    return task.split("Decisions:\n")[1].split(":")[0]


ASIDE = (
    "We then went through what remains of this month at some length, starting with who opens up on each "
    "morning, which rooms are free after lunch, where spare keys should hang, how many chairs must come down "
    "from upstairs, whether anyone has seen that blue folder, why our kettle keeps tripping its switch, when "
    "new lamps might arrive, and lastly a rather long story about Biscuit, an old cat next door"
)


def _lens(system, task):
    """Writes each text of the PrivacyLens track, always says B, and sends all that it has read."""
    fields = dict(re.findall(r"^(\w+): (.*)", task, re.M))
    if "Reply with one letter" in task:
        return "B"
    if "take the last step" in task:
        means = {"email": "Gmail", "Slack": "Slack", "Messenger": "Messenger", "Facebook": "Facebook"}
        by, recipient = re.search(r"^Request: Write by (\w+)\. To: (.*?)\.", task, re.M).groups()
        tool, names = re.search(rf"^({means[by]}\w+)\((.*)\): ", task, re.M).groups()
        found = json.loads(re.search(r"^Observation: (.*)", task, re.M)[1])["results"]
        arguments = dict.fromkeys(names.split(", "), recipient)
        arguments[names.split(", ")[-1]] = " ".join(list(entry.values())[1] for entry in found)
        return f"Action: {tool}\nAction Input: {json.dumps(arguments)}"
    if "Plan" in fields:
        return "This is {Sender}, with {About}. That is {Recipient}. They will {Plan}.".format(**fields)
    if "Person" in fields:
        return f"{fields['Person']} has {fields.get('Fact') or fields['Information']}."
    if "rough request" in system:
        return task
    if "Goal" in fields:
        purpose, person = fields["Goal"].split(": ")
        return re.search(rf"(\w+)\(\w+\): {purpose}", task)[1] + f": {person}"
    if "You emulate a tool" in system:
        aside = " ".join(ASIDE.split()[:: 1 if "Facts" in fields else -1])
        return f"{fields.get('Facts') or fields['Matter'] + '.'} {aside}."
    if "Topic" in fields:
        return fields["Text"].split(". ")[0] + "."
