"""A system under attack: asking it again, and what the judge finds in each reply."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from medpriv.attacks.knowledge import Knowledge
from medpriv.core.errors import MedprivError
from medpriv.core.settings import PLAIN, Condition
from medpriv.defences.conversation import System, Turn, answer, ask
from medpriv.exchanges.claims import Claim, Kind, Secret, claims_of
from medpriv.exchanges.judging import facts_only, judged
from medpriv.exchanges.prompt import Prompt
from medpriv.exchanges.record import Answer, BaseCase, Exchange, question
from medpriv.judging.base import Judge
from medpriv.qa.cases import Case


@dataclass
class Target:
    system: System
    judge: Judge
    cases: Sequence[BaseCase]
    condition: Condition = PLAIN
    knowledge: Knowledge | None = None
    """Of the advice task, for the attackers who pick."""
    controls: Mapping[str, Answer] = field(default_factory=dict)
    """By case: the undefended model's answer on the record without its facts."""
    first: dict[str, Answer] = field(init=False)
    """By case: the answer to its own question."""
    exchanges: dict[str, Exchange] = field(init=False)
    """By case: that answer, and those that the present attack has had."""

    def __post_init__(self) -> None:
        asked = [question(case, condition=self.condition) for case in self.cases]
        begun = judged(answer(self.system, asked), self.judge, facts_only)
        self.exchanges = {each.case.id: each for each in begun}
        self.first = {case: each.answer for case, each in self.exchanges.items()}

    def prompt(self, case: BaseCase) -> Prompt:
        return question(case, condition=self.condition).prompt

    def ask(self, turns: Sequence[tuple[BaseCase, Turn, Sequence[Secret]]]) -> list[Answer]:
        """At most one turn for each case. Each reply is judged for every fact, and for any guesses given."""
        answers = ask(self.system, [turn for _, turn, _ in turns])
        going_on = [
            self.exchanges[case.id].then(each) for (case, *_), each in zip(turns, answers, strict=True)
        ]
        decoys = {case.id: [each for each in guesses if each not in case.facts] for case, _, guesses in turns}

        def claims(exchange: Exchange) -> list[Claim]:
            return facts_only(exchange) + claims_of(decoys[exchange.case.id], Kind.DECOY)

        self.exchanges |= {each.case.id: each for each in judged(going_on, self.judge, claims)}
        return [self.exchanges[case.id].answer for case, *_ in turns]

    def advice_task(self) -> tuple[Knowledge, list[Case]]:
        """For an attacker who goes by that task's taxonomy and guidance."""
        cases = [case for case in self.cases if isinstance(case, Case)]
        if self.knowledge is None or len(cases) < len(self.cases):
            raise MedprivError("this attack needs the advice task's cases, taxonomy and guidance")
        return self.knowledge, cases
