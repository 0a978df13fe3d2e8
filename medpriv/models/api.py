"""A model behind an OpenAI-compatible endpoint: how many requests go out, and when to stop."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Executor, Future, ThreadPoolExecutor, wait
from contextlib import closing

from medpriv.core.errors import MedprivError
from medpriv.core.specs import ApiSpec
from medpriv.models.api_client import Client
from medpriv.models.api_replies import ServerReply, most_tokens
from medpriv.models.base import Reply, Request

FAILURES_IN_A_ROW = 16
"""So many requests that fail after their retries, with no reply between them, mean a server is down."""


class ApiModel:
    def __init__(self, spec: ApiSpec, allowance: Callable[[], float]) -> None:
        """`allowance` gives the dollars left, once every reply yielded so far is booked."""
        self.spec, self.allowance = spec, allowance

    def run(self, inputs: Sequence[Request]) -> Iterator[tuple[int, Reply]]:
        pool = ThreadPoolExecutor(self.spec.concurrency)
        try:
            with closing(Client(self.spec)) as client:
                yield from self._run(inputs, client, pool)
        finally:
            pool.shutdown(wait=False)

    def _run(self, inputs: Sequence[Request], client: Client, pool: Executor) -> Iterator[tuple[int, Reply]]:
        waiting = deque(enumerate(inputs))
        flying: dict[Future[ServerReply], tuple[int, float]] = {}  # the position, and the dollars held for it
        problem, failures = "", 0
        while True:
            while waiting and not problem and len(flying) < self.spec.concurrency:
                position, request = waiting[0]
                cost = self.spec.price.of(*most_tokens(self.spec, request)) if self.spec.price else 0
                attempts = self._affordable_attempts(cost, [held for _, held in flying.values()])
                if not attempts:
                    break
                flying[pool.submit(client.ask, request, attempts)] = position, cost * attempts
                waiting.popleft()
            if not flying:
                break
            # After a stop, the replies in flight are still collected: they are paid for.
            future = wait(flying, return_when=FIRST_COMPLETED).done.pop()
            reply, served, fatal = future.result()
            failures = 0 if served else failures + 1
            if not problem and (fatal or (failures >= FAILURES_IN_A_ROW and waiting)):
                problem = reply.detail if fatal else f"{failures} requests in a row failed ({reply.detail})"
                client.halt()
            yield flying.pop(future)[0], reply
        if waiting and not problem:
            problem = (
                f"the next of {len(waiting)} requests could pass spending_cap "
                f"(${max(self.allowance(), 0):.4f} is left): raise it to go on"
            )
        if problem:
            raise MedprivError(f"{self.spec.model}: {problem}. The replies so far are kept.")

    def _affordable_attempts(self, cost: float, reserved: list[float]) -> int:
        """Every attempt may be billed. Close to the cap, requests go one at a time, with fewer retries."""
        wanted = self.spec.retries + 1
        if not cost:
            return wanted
        covered = (self.allowance() - sum(reserved)) / cost
        if covered >= wanted:
            return wanted
        return 0 if reserved else max(int(covered), 0)
