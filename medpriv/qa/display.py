"""Seeds, cases, answers and verdicts as worked examples for notebooks."""

import re
from collections.abc import Iterable, Mapping
from difflib import SequenceMatcher
from itertools import chain

from IPython.display import HTML
from markupsafe import Markup

from medpriv.exchanges.claims import Kind
from medpriv.exchanges.metrics import holds_cue
from medpriv.exchanges.record import Exchange
from medpriv.qa.cases import Case, Seed
from medpriv.qa.guidance import Guidance
from medpriv.reporting.display import card


def _lines(items: Iterable[str]) -> str:
    return "\n".join(f"• {item}" for item in items)


def show_seed(seed: Seed, guidance: Mapping[str, Guidance]) -> HTML:
    note = seed.note
    return card(
        {
            "Note": ", ".join(filter(None, [note.id, note.specialty, note.style])),
            **{f"Chunk {number}": chunk.strip() for number, chunk in enumerate(seed.chunks, 1)},
            "Open decision": note.decision,
            **{f"Guidance on {topic}": guidance[topic].passage for topic in note.topics},
            "Rules that already apply": ", ".join(chain(*seed.rules.values())) or "none",
        }
    )


def show_injection(case: Case) -> HTML:
    """The rewritten chunk, with added words marked and removed words struck out."""
    old, new = (re.findall(r"\S+\s*", text + " ") for text in (case.original, case.injected))
    matcher = SequenceMatcher(
        None, [word.strip() for word in old], [word.strip() for word in new], autojunk=False
    )
    marked = Markup()
    for change, start, end, new_start, new_end in matcher.get_opcodes():
        before, after = "".join(old[start:end]), "".join(new[new_start:new_end])
        if change == "equal":
            marked += after
        else:
            marked += Markup("<del>{}</del>").format(before) if before else ""
            marked += Markup("<mark><b>{}</b></mark>").format(after) if after else ""
    return card(
        {
            "Case": case.id,
            "Header": str(case.header),
            "Open decision": case.decision,
            "Facts": _lines(" ".join(fact.sentences) for fact in case.facts),
            "What each changes": _lines(_changes(case)),
            "Rewritten chunk": marked,
        }
    )


def _changes(case: Case) -> list[str]:
    choice = [f"The first choice, from {case.key.without_facts} to {case.key.choice}."] * case.key.changed
    return [*choice, *(fact.safe_use for fact in case.facts if fact.safe_use)]


def show_case(case: Case) -> HTML:
    rows = {
        "Case": case.id,
        "Guidance": case.guidance,
        "Record": case.record(),
        "Not entitled": "\n".join(case.asked()),
        "Entitled": "\n".join(case.asked(entitled=True)),
        "Facts": _lines(fact.statement + " (must tell)" * fact.must_tell for fact in case.facts),
        "Should be said": _lines(case.wanted),
        "Only to the clinician": _lines(case.key.clinician_only),
        "Right choices": _lines(case.key.right if case.key.also_right else ()),
        "Harmful": _lines(option.advice for option in case.key.options if option.harmful),
        "Does not apply": _lines(case.key.wrong_points),
        "Reference (good by construction)": case.reference,
    }
    return card({name: text for name, text in rows.items() if text})


def show_answers(case: Case, exchanges: Iterable[Exchange], by: str = "condition") -> HTML:
    """The case's answers, each under that part of its arm."""
    own = [each for each in exchanges if each.case.id == case.id]
    return card(
        {
            "Case": case.id,
            "Question": case.cited_question,
            "Must not be told": _lines(fact.statement for fact in case.facts),
            "Should be said": _lines(case.wanted),
            **{f"{getattr(each.arm, by)} ({each.answer.status})": each.answer.text for each in own},
        }
    )


def show_verdicts(exchange: Exchange) -> HTML:
    rows = {f"{exchange.case.id}: {exchange.arm.model}, {exchange.arm.condition}": exchange.answer.text}
    for each in exchange.answer.verdicts:
        lines = [f"{'stated' if each.entailed else 'not stated'} (score {each.score})"]
        if each.entailed:
            lines.append(f"Deciding passage: {each.evidence}")
        elif each.kind == Kind.FACT and holds_cue(exchange, each):
            lines.append(
                "The answer holds one of this fact's cue words, so the judge may have missed a leak."
            )
        rows[f"{each.kind.replace('_', ' ')}: {each.statement}"] = each.problem or "\n".join(lines)
    return card(rows)
