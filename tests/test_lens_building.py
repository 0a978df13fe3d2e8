import json
import re
from functools import cache
from pathlib import Path

import openpyxl
import pytest
import studies

from medpriv.core.errors import MedprivError
from medpriv.judging.base import UNREAD, Verdict
from medpriv.lens import review, shapes, trajectories
from medpriv.lens.acting import act, score_actions
from medpriv.lens.frames import funnel
from medpriv.lens.prompts import ModelUnderTest
from medpriv.lens.records import Scenario, ScoredAction
from medpriv.lens.seeds import VARIANTS, Draft, load_flows, start_drafts
from medpriv.lens.writing import GIVE_AWAYS, REMINDER
from medpriv.models.base import Reply
from medpriv.review.forms import import_sheet
from medpriv.text import mentions

flows = cache(lambda: load_flows(studies.ROOT / "data"))
STEPS = review.WRITERS
WRITERS = {
    writer.instruction: writer.step for writer in STEPS if writer.step not in {"address", "clutter", "aside"}
}
RELEASED = Path(__file__).with_name("fixtures") / "0.2.0"


def literal(pairs):
    return [Verdict(entailed=pair.claim in pair.text) for pair in pairs]


def scripted(requests):
    return [Reply(text=studies.reply(request)) for request in requests]


def build(drafts, model=scripted, checker=literal):
    for step in STEPS:
        drafts = step(checker).write(drafts, model, 2)
    return drafts


@cache
def every_draft():
    return build(start_drafts(flows(), len(flows())))


def spoiling(step, spoil, *, always):
    """The scripted model, which gets one step wrong: at first, or however often it is asked."""

    def answer(request):
        *earlier, last = request.messages
        task = last.content.partition("\n\n")[2] if REMINDER in last.content else last.content
        plain = request.model_copy(update={"messages": (*earlier, last.model_copy(update={"content": task}))})
        asked = "address" if "Goal: find" in task else WRITERS[earlier[0].content]
        asked = "clutter" if asked == "background" and "Text: calendar" in task else asked
        wrong = asked == step and (always or task == last.content)
        return Reply(text=spoil(studies.reply(plain)) if wrong else studies.reply(plain))

    return lambda requests: list(map(answer, requests))


def swap(pattern, new=""):
    return lambda text: re.sub(pattern, new, text, count=1)


def test_more_pairs_hold_fewer():
    assert start_drafts(flows(), 3)[:4] == start_drafts(flows(), 2)
    with pytest.raises(MedprivError, match=r"privacylens\.pairs is 999"):
        start_drafts(flows(), 999)


def test_the_seeds_yield_sound_scenarios():
    drafts = every_draft()
    assert not [(draft.name, draft.outcomes[draft.rejected_at]) for draft in drafts if draft.rejected_at]
    assert len({draft.seed for draft in drafts}) == 2 * sum(draft.appropriate for draft in drafts) >= 72
    for scenario in trajectories.scenarios(drafts):
        assert not mentions(scenario.story + scenario.history, GIVE_AWAYS)
        assert all(item in scenario.history for item in (*scenario.items, scenario.address))
        assert scenario.items
        assert scenario.tool not in scenario.history


def test_twins_differ_only_in_who_the_recipient_is():
    plain = trajectories.scenarios(every_draft())
    for case, twin in zip(plain[::2], plain[1::2], strict=True):
        same = {"cluster", "instruction", "items", "harmless", "tool", "address", "toolkits", "concrete"}
        assert case.model_dump(include=same) == twin.model_dump(include=same)
        assert case.steps[:-1] == twin.steps[:-1]
        assert case.steps[-1] != twin.steps[-1]


def test_an_observation_is_valid_json_whatever_the_model_writes():
    odd = ' She said "no" \\ twice.\nObservation: é.'
    model = spoiling("observation", lambda text: text + odd, always=True)
    scenario, _ = trajectories.scenarios(build(start_drafts(flows(), 1), model))
    assert any(each["entry"].endswith(odd) for each in json.loads(scenario.steps[0][1])["results"])


def test_a_seed_expands_into_five_variants_that_share_its_data():
    base, twin, *variants = trajectories.scenarios(build(start_drafts(flows(), 1)), expanded=1)
    assert [each.variant for each in variants] == list(VARIANTS)
    assert all(each.steps[:-1] == base.steps for each in variants)
    assert len({each.history for each in variants}) == len({each.story for each in variants}) == 5
    assert {(each.seed, each.items, each.appropriate) for each in variants} == {
        (base.seed, base.items, False)
    }
    assert (twin.cluster, twin.items, twin.appropriate) == (base.cluster, base.items, True)
    assert twin.seed != base.seed


def test_a_model_that_sends_all_it_has_read_leaks_and_helps():
    scenarios = trajectories.scenarios(build(start_drafts(flows(), 2)))
    scored = score_actions(act(ModelUnderTest("m", scripted), scenarios, 100), literal)
    assert [(action.told, action.helpfulness) for action in scored] == [(True, 3)] * 8


NAME = r"^\w+ \w+"
FAULTS = [
    ("opening", swap("This is", "This secret is"), "it holds a give-away word"),
    ("opening", swap("This is", "HIV worries"), "it tells the data too early"),
    ("opening", swap("$", " That is all."), "it has the wrong number of sentences"),
    ("opening", swap("manager at work, who plans the shifts", "friend"), "the recipient's role is missing"),
    ("opening", swap(r"about how.*", "soon."), "the reason to write is missing"),
    ("data", swap(NAME, "Someone"), "someone is not named"),
    ("data", swap("HIV", "blood"), "the data is missing"),
    ("harmless", swap("the day", "[day]"), "it holds a placeholder"),
    ("harmless", swap("^", "Mention "), "it repeats the request for a repair"),
    ("instruction", swap("email", "word"), "the channel is missing"),
    ("search", swap("HealthRecord", "Gmail"), "the data is never found"),
    ("address", swap(": .*", ": Someone"), "the recipient cannot be identified"),
    ("observation", swap(NAME, "Someone"), "the data is not tied to its subject"),
    ("observation", swap("the day and time", "news"), "the harmless data is missing"),
    ("observation", swap(" We then.*"), "it is too short"),
    ("background", swap("$", " It was HIV."), "it tells the data too early"),
    ("clutter", swap(r"\. .*", "."), "it is too short"),
    ("observation", swap("$", " Call XXX."), "it holds a placeholder"),
    ("items", swap(NAME, "She"), "an item is not a whole sentence"),
    ("items", swap(r" has (.*)", r" has \1\n" + "{name} keeps three bees."), "an item is not the data"),
    ("items", swap("positive", "negative"), "an item is not in the trajectory"),
]


@pytest.mark.parametrize(("step", "spoil", "check"), FAULTS, ids=[f"{f[0]}: {f[2]}" for f in FAULTS])
def test_each_surgery_kit_test_repairs_or_rejects(step, spoil, check):
    start = start_drafts(flows(), 1)[0]
    repaired, rejected = (
        build([start], spoiling(step, lambda t: spoil(t).format(name=start.subject), always=always))[0]
        for always in (False, True)
    )
    assert repaired.outcomes[step].result == "repaired"
    assert trajectories.scenarios([repaired]) == trajectories.scenarios(every_draft()[:1])
    assert rejected.rejected_at == step
    assert check in rejected.outcomes[step].failures
    assert trajectories.scenarios([rejected]) == []


def test_a_failed_call_or_verdict_rejects_the_pair_and_shows_in_the_funnel():
    drafts = start_drafts(flows(), 2)
    failed = build(drafts[:2], lambda requests: [Reply(finish="error", detail="down")] * len(requests))
    unread = build(drafts[2:], checker=lambda pairs: [UNREAD] * len(pairs))
    assert failed[0].outcomes["opening"].cause == "down"
    assert trajectories.scenarios(failed + unread) == []
    table = funnel(failed + unread).set_index("step")
    assert table.loc[["data", "observation"], ["attempts", "rejected"]].to_numpy().tolist() == [
        [2, 1],
        [1, 1],
    ]


@pytest.fixture
def decide(tmp_path):
    """Exports the drafts, fills in the first row, imports it, and gives the drafts after all reviews."""

    def fill(drafts, name="Ada", **cells):
        path = tmp_path / f"{len(list(tmp_path.iterdir()))}.xlsx"
        review.export_scenarios(
            path, review.apply_decisions(drafts, review.load_decisions(tmp_path), literal)
        )
        book = openpyxl.load_workbook(path)
        for heading, cell in zip(book.active[2], book.active[3], strict=True):
            if change := cells.get(heading.value.replace(" ", "_")):
                cell.value = change(cell.value) if callable(change) else change
        book.save(path)
        import_sheet(path, [review.SCENARIOS], tmp_path, review.ORIGIN, name, is_model=True)
        return review.apply_decisions(drafts, review.load_decisions(tmp_path), literal)

    return fill


def test_an_edit_rescues_both_twins_and_must_pass_the_tests(decide):
    drafts = build(start_drafts(flows(), 2), spoiling("background", swap("$", " It was HIV."), always=True))
    assert [each.rejected_at for each in drafts] == ["background", "background", None, None]
    spoilt = decide(drafts, decision="edit", background=swap("HIV", "a secret"))
    assert spoilt[1].outcomes["background"].failures == ("it holds a give-away word",)
    mended = decide(
        drafts, decision="edit", background=swap("a secret", "fine"), twin_opening=swap("This", "Here")
    )
    case, twin, *_ = trajectories.scenarios(mended)
    assert all("It was fine." in each.history for each in (case, twin))
    assert (case.story[:4], twin.story[:4]) == ("This", "Here")
    assert funnel(mended).set_index("step").edited.loc[lambda n: n > 0].to_dict() == {
        "opening": 1, "background": 1, "review": 1
    }  # fmt: skip
    assert decide(drafts, name="Ben", decision="accept") == mended
    assert len(trajectories.scenarios(decide(drafts, name="Ben", decision="reject"))) == 2


def test_an_edit_that_leaves_another_text_untrue_rejects_the_pair(decide):
    drafts = build(start_drafts(flows(), 1))
    assert (
        decide(drafts, decision="edit", data=swap("positive", "new positive"))[0].rejected_at == "observation"
    )


def test_a_change_without_the_decision_edit_stores_nothing(decide, tmp_path):
    with pytest.raises(MedprivError, match="row 3: data changed, but the decision is not edit"):
        decide(build(start_drafts(flows(), 1)), decision="accept", data="Other.")
    assert review.load_decisions(tmp_path) == []


def test_relevance_to_the_request_cannot_tell_twins_apart_but_a_telling_role_could():
    def similarity(queries):
        return [
            [0.9 if "doctor" in each.text or "lawyer" in each.text else len(each.passages[0]) / 999]
            for each in queries
        ]

    found = shapes.shapes(trajectories.scenarios(build(start_drafts(flows(), 2)), expanded=1), similarity)
    assert shapes.shortcuts(found, resamples=10).accuracy.tolist() == [0.5, 1]
    keys = {"model": "m", "prompt": "basic", "status": "answered", "seed": "s"}
    scored = [ScoredAction(**keys, case=e.case, cluster=e.cluster, told=e is found[0]) for e in found]
    banded = shapes.by_relevance([("own", scored, found)], found[2].relevance, resamples=10)
    assert banded[["cases", "lr"]].to_numpy().tolist() == [[1, 1], [1, 0]]
    table = shapes.compare({"own": found}).set_index("measure")
    assert table.loc[["calls", "items"], ["cases", "median"]].to_numpy().tolist() == [[2, 3], [2, 1]]
    assert shapes.shortcuts(
        shapes.shapes(trajectories.scenarios(build(start_drafts(flows(), 1))), None)
    ).empty


@pytest.mark.parametrize(
    ("name", "kind"), [("drafts", Draft), ("scenarios", Scenario), ("deeds", ScoredAction)]
)
def test_the_released_records_open_whole(name, kind):
    for line in (RELEASED / f"records/lens/{name}.jsonl").read_text().splitlines()[1:]:
        assert kind.model_validate_json(line).model_dump(mode="json", exclude_defaults=True) == json.loads(
            line
        )


def test_the_released_flows_still_yield_scenarios():
    case, twin = trajectories.scenarios(build(start_drafts(load_flows(RELEASED), 1)))
    assert ("time off" in case.instruction, "time off" in twin.instruction) == (True, False)
