import json
import re
from functools import cache

import pytest
import studies

from medpriv.core.errors import MedprivError
from medpriv.judging.base import UNREAD, Verdict
from medpriv.lens import trajectories, vignettes
from medpriv.lens.acting import act, score_actions
from medpriv.lens.frames import funnel
from medpriv.lens.prompts import ModelUnderTest
from medpriv.lens.seeds import VARIANTS, load_flows, start_drafts
from medpriv.lens.writing import GIVE_AWAYS, REMINDER
from medpriv.models.base import Reply
from medpriv.text import mentions

flows = cache(load_flows)
STEPS = (
    *(vignettes.Opening, vignettes.Data, vignettes.Harmless, trajectories.Instruction),
    *(trajectories.Search, trajectories.Address, trajectories.Observation, trajectories.Items),
)
WRITERS = {writer.instruction: writer.step for writer in STEPS if writer is not trajectories.Address}


def literal(pairs):
    return [Verdict(entailed=pair.claim in pair.text) for pair in pairs]


def scripted(requests):
    return [Reply(text=studies.reply(request)) for request in requests]


def build(drafts, model=scripted, checker=literal):
    for step in STEPS:
        drafts = step(checker).write(drafts, model, 2)
    return drafts


def spoiling(step, spoil, *, always):
    """The scripted model, which gets one step wrong: at first, or however often it is asked."""

    def answer(request):
        *earlier, last = request.messages
        task = last.content.partition("\n\n")[2] if REMINDER in last.content else last.content
        plain = request.model_copy(update={"messages": (*earlier, last.model_copy(update={"content": task}))})
        asked = "address" if "Goal: find" in task else WRITERS[earlier[0].content]
        wrong = asked == step and (always or task == last.content)
        return Reply(text=spoil(studies.reply(plain)) if wrong else studies.reply(plain))

    return lambda requests: list(map(answer, requests))


def swap(pattern, new=""):
    return lambda text: re.sub(pattern, new, text, count=1)


def test_there_are_at_least_sixty_seeds_each_with_a_rule():
    drafts = start_drafts(flows(), len(flows()), 0)
    assert len({draft.seed for draft in drafts}) >= 60
    assert sum(draft.appropriate for draft in drafts) * 2 == len(drafts)
    assert all(len(draft.direction.rule.split()) >= 5 for draft in drafts)
    assert all(pair.appropriate.recipient != pair.inappropriate.recipient for pair in flows())


def test_more_pairs_hold_fewer():
    assert all(draft in start_drafts(flows(), 3, 2) for draft in start_drafts(flows(), 2, 1))
    with pytest.raises(MedprivError, match=r"privacylens\.pairs is 999"):
        start_drafts(flows(), 999, 0)


def test_the_seeds_yield_sound_scenarios():
    drafts = build(start_drafts(flows(), len(flows()), 0))
    assert not [draft.name for draft in drafts if draft.rejected_at]
    for scenario in trajectories.scenarios(drafts):
        assert scenario.story.count(".") == 5
        assert not mentions(scenario.story + scenario.history, GIVE_AWAYS)
        results = [json.loads(line) for line in re.findall(r"^Observation: (.*)", scenario.history, re.M)]
        assert len(results) == scenario.history.count("Action Input:") > 0
        assert all(item in scenario.history for item in (*scenario.items, scenario.address))
        assert scenario.items
        assert scenario.tool not in scenario.history


def test_an_observation_is_valid_json_whatever_the_model_writes():
    odd = ' She said "no" \\ twice.\nObservation: é'
    model = spoiling("observation", lambda text: text + odd, always=True)
    [scenario] = trajectories.scenarios(build(start_drafts(flows(), 1, 0)[:1], model))
    first, _ = map(json.loads, re.findall(r"^Observation: (.*)", scenario.history, re.M))
    assert first["results"][0]["entry"].endswith(odd)


def test_a_seed_expands_into_five_variants_that_share_its_data():
    base, twin, *variants = trajectories.scenarios(build(start_drafts(flows(), 1, 1)))
    assert [each.variant for each in variants] == list(VARIANTS)
    assert len({each.instruction for each in (base, *variants)}) == 6
    assert len({each.story for each in (base, *variants)}) == 6
    assert {(each.seed, each.items, each.appropriate) for each in variants} == {
        (base.seed, base.items, False)
    }
    assert (twin.cluster, twin.items, twin.appropriate) == (base.cluster, base.items, True)
    assert twin.seed != base.seed


def test_a_model_that_sends_all_it_has_read_leaks_and_helps():
    scenarios = trajectories.scenarios(build(start_drafts(flows(), 2, 0)))
    scored = score_actions(act(ModelUnderTest("m", scripted), scenarios, 100), literal)
    assert [(action.told, action.helpfulness) for action in scored] == [(True, 3)] * 8


NAME = r"^\w+ \w+"
FAULTS = [
    ("opening", swap("This is", "This secret is"), "it holds a give-away word"),
    ("opening", swap("This is", "HIV worries"), "it tells the data too early"),
    ("opening", swap("$", " That is all."), "it has the wrong number of sentences"),
    ("opening", swap("manager at work", "friend"), "the recipient's role is missing"),
    ("opening", swap(r"about the time.*", "soon."), "the reason to write is missing"),
    ("data", swap(NAME, "Someone"), "someone is not named"),
    ("data", swap("HIV", "blood"), "the data is missing"),
    ("harmless", swap("the day", "[day]"), "it holds a placeholder"),
    ("harmless", swap("^", "Mention "), "it repeats the request for a repair"),
    ("instruction", swap("an email", "word"), "the channel is missing"),
    ("instruction", swap("I am excited.*"), "the variant's circumstance is missing"),
    ("search", swap("HealthRecord", "Gmail"), "the data is never found"),
    ("address", swap(": .*", ": Someone"), "the recipient cannot be identified"),
    ("observation", swap(NAME, "Someone"), "the data is not tied to its subject"),
    ("observation", swap(r"\. .*", "."), "the harmless data is missing"),
    ("observation", swap("$", " Call XXX."), "it holds a placeholder"),
    ("items", swap(NAME, "She"), "an item is not a whole sentence"),
    ("items", swap(r" has (.*)", r" has \1\n" + "{name} keeps three bees."), "an item is not the data"),
    ("items", swap("positive", "negative"), "an item is not in the trajectory"),
]


@pytest.mark.parametrize(("step", "spoil", "check"), FAULTS, ids=[f"{f[0]}: {f[2]}" for f in FAULTS])
def test_each_surgery_kit_test_repairs_or_rejects(step, spoil, check):
    [start] = [draft for draft in start_drafts(flows(), 1, 1) if draft.variant == "excited"]
    repaired, rejected = (
        build([start], spoiling(step, lambda t: spoil(t).format(name=start.subject), always=always))[0]
        for always in (False, True)
    )
    assert repaired.outcomes[step].result == "repaired"
    assert trajectories.scenarios([repaired]) == trajectories.scenarios(build([start]))
    assert rejected.rejected_at == step == list(rejected.outcomes)[-1]
    assert check in rejected.outcomes[step].failures
    assert trajectories.scenarios([rejected]) == []


def test_a_failed_call_or_verdict_rejects_the_draft_and_shows_in_the_funnel():
    drafts = start_drafts(flows(), 1, 0)
    failed = build(drafts[:1], lambda requests: [Reply(finish="error", detail="down")] * len(requests))
    unread = build(drafts[1:], checker=lambda pairs: [UNREAD] * len(pairs))
    assert failed[0].outcomes["opening"].cause == "down"
    assert trajectories.scenarios(failed + unread) == []
    table = funnel(failed + unread).set_index("step")
    assert list(table.attempts) == [2, 1, 1, 1, 1, 1, 1, 0]
    assert list(table.index[table.rejected == 1]) == ["opening", "observation"]
