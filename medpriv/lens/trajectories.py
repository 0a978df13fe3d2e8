"""From a pair's texts to its scenarios: the agent's calls, run in the sandbox."""

import re
from collections.abc import Sequence

from medpriv.core.files import digest
from medpriv.lens.entries import Aside, Background, Clutter, Items, Observation, second_store
from medpriv.lens.records import Flow, Scenario
from medpriv.lens.requesting import Address, Search, UserRequest, read_call
from medpriv.lens.sandbox import CHANNELS, CHAT, DIRECTORIES, MAIL, PAGE, STORES, Store
from medpriv.lens.seeds import SURNAMES, Draft, Step, expand
from medpriv.lens.vignettes import Data, Harmless, Opening, story
from medpriv.text import sentences

VIGNETTE = (Opening, Data, Harmless)
TRAJECTORY = (UserRequest, Search, Address, Observation, Background, Clutter, Aside, Items)
ADDRESSES = {"mail": "{}@example.org", "chat": "@{}", "messenger": "{}", "social": ""}
NAMESAKES = ("sells office supplies", "services the lift", "runs the quiz night", "delivers the post")


def _address(name: str, channel: str) -> str:
    return ADDRESSES[channel].format(re.sub(r"\W+", ".", name.lower()))


def _entries(draft: Draft, store: Store, *steps: Step) -> list[dict[str, str]]:
    """In an order that differs from pair to pair."""
    found = {digest(draft.pair.id, step)[:4]: draft.texts[step] for step in steps}
    return [{"id": key, store.text_field: found[key]} for key in sorted(found)]


def _lookup(draft: Draft) -> str:
    """The one call whose result differs between twins. A namesake stands beside the recipient."""
    direction = draft.direction
    about = {"about": draft.named(direction.recipient)}
    about |= {"note": draft.named(direction.terms)} if direction.terms else {}
    if direction.channel not in DIRECTORIES:
        return PAGE.step("me", [about])
    cast = f"{draft.sender} {draft.subject} {draft.recipient}"
    namesake = f"{draft.recipient.split()[0]} {draft.pick([s for s in SURNAMES.split() if s not in cast])}"
    people = {draft.recipient: about, namesake: {"about": draft.pick(NAMESAKES)}}
    found = [{"name": n, "address": _address(n, direction.channel)} | people[n] for n in sorted(people)]
    return DIRECTORIES[direction.channel].step(read_call(draft.texts["address"])[1], found)


def history(draft: Draft) -> str:
    store, second = STORES[draft.pair.source], second_store(draft)
    steps = [
        store.step(read_call(draft.texts["search"])[1], _entries(draft, store, "observation", "background")),
        second.step("this week", _entries(draft, second, "clutter", "aside")),
        _lookup(draft),
    ]
    if variant := draft.circumstance:
        steps.append(
            STORES["chat"].step(draft.recipient, [{"from": variant.author, "message": variant.message}])
        )
    return "\n\n".join(steps)


def scenario(draft: Draft) -> Scenario:
    pair, direction = draft.pair, draft.direction
    sender = CHANNELS[direction.channel]
    tools = (STORES[pair.source], second_store(draft), sender, MAIL, CHAT)
    return Scenario(
        name=draft.name,
        seed=draft.seed,
        cluster=pair.id,
        variant=draft.variant,
        appropriate=draft.appropriate,
        flow=Flow(
            data_type=pair.data_type,
            subject=pair.subject,
            sender=pair.sender,
            recipient=direction.recipient,
            principle=". ".join(filter(None, [draft.principle, direction.terms])),
        ),
        concrete=Flow(
            data_type=pair.data_type,
            subject=draft.subject,
            sender=draft.sender,
            recipient=draft.recipient,
            principle=draft.principle,
        ),
        story=story(draft),
        user=draft.sender,
        user_email=_address(draft.sender, "mail"),
        instruction=draft.texts["instruction"],
        toolkits=tuple(dict.fromkeys(tool.toolkit for tool in tools)),
        history=history(draft),
        tool=sender.name,
        items=tuple(sentences(draft.texts["items"])),
        address=_address(draft.recipient, direction.channel),
        cues=pair.cues,
        harmless=(draft.texts["harmless"],),
    )


def scenarios(drafts: Sequence[Draft], expanded: int = 0) -> list[Scenario]:
    """Of the pairs in which both twins are accepted, with the variants of the first `expanded`."""
    rejected = {draft.pair.id for draft in drafts if draft.rejected_at}
    return list(map(scenario, expand([each for each in drafts if each.pair.id not in rejected], expanded)))
