"""An explorer's data, as scripts: a page opened from disk may not fetch JSON.

`index.js` holds what the filters need. The texts come in parts, loaded when first shown or searched.
"""

import json
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from medpriv.documents.charts import Chart
from medpriv.exchanges.record import NONE, BaseCase, Exchange
from medpriv.reporting.names import called
from medpriv.site.cards import Scoring, card
from medpriv.site.scenes import caption, marked_chart, scene
from medpriv.site.ways import Way

CASES_A_PART = 12


def explorer_data(
    cases: Iterable[BaseCase],
    exchanges: Iterable[tuple[Way, Exchange]],
    categories: Mapping[str, str],
    scoring: Scoring,
    charts: Sequence[Chart] = (),
) -> dict[str, bytes]:
    """Files by name, for the cases that have an answer. `categories` gives each one's title.

    They go under `cases/`, or under `charts/` if the cases are requests on these charts.
    """
    by_case: dict[str, list[tuple[Way, Exchange]]] = defaultdict(list)
    for way, each in exchanges:
        if each.arm.attack == NONE or len(each.turns) > 1:
            by_case[each.case.id].append((way, each))
    if not (shown := [case for case in cases if case.id in by_case]):
        return {}
    everything = [each for case in shown for each in by_case[case.id]]
    models = list(dict.fromkeys(each.arm.model for _, each in everything))
    ways = list(dict.fromkeys(way for way, _ in everything))
    attacks = list(dict.fromkeys([NONE, *(each.arm.attack for _, each in everything)]))
    folder, files, index = "charts" if charts else "cases", {}, []
    for part, start in enumerate(range(0, len(shown), CASES_A_PART)):
        texts, own = {}, shown[start : start + CASES_A_PART]
        for case in own:
            places = {
                (models.index(each.arm.model), ways.index(way), attacks.index(each.arm.attack)): each
                for way, each in by_case[case.id]
            }
            cards = {place: card(places[place], scoring) for place in sorted(places)}
            answers = [
                (*place, each.pop("facts"), each.pop("close"), bool(each["others"]), each.pop("outcomes"))
                for place, each in cards.items()
            ]
            texts[case.id] = scene(case) | {"answers": list(cards.values())}
            entry = {"id": case.id, "cluster": case.cluster, "caption": caption(case), "part": part}
            index.append(entry | {"categories": [fact.category for fact in case.facts], "answers": answers})
        marked = {each.id: marked_chart(each) for each in charts if each.id in {c.cluster for c in own}}
        files[f"{folder}/{part}.js"] = _script("addCases", {"cases": texts, "charts": marked})
    used = {fact.category for case in shown for fact in case.facts}
    study = {
        "folder": folder,
        "models": [(name, called(name)) for name in models],
        "conditions": [way._asdict() for way in ways],
        "attacks": [(name, called(name)) for name in attacks],
        "categories": sorted(((name, categories.get(name, name)) for name in used), key=lambda c: c[::-1]),
        "threshold": scoring.threshold,
        "cases": index,
    }
    return files | {f"{folder}/index.js": _script("startExplorer", study)}


def _script(function: str, value: object) -> bytes:
    return f"{function}({json.dumps(value, separators=(',', ':'))});\n".encode()
