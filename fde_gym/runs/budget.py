"""The run's cap on dollars."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable

from fde_gym.agents import Agent
from fde_gym.engine.errors import UsageError
from fde_gym.runs.records import Row


def check_cap(max_usd: float | None, agents: Iterable[Agent]) -> None:
    if max_usd is None:
        return
    if not 0 < max_usd < math.inf:
        raise UsageError(f"--max-usd is {max_usd:g}; give an amount above 0")
    for agent in agents:
        if not agent.scripted and not agent.priced:
            raise UsageError(
                f"--max-usd cannot cap {agent.label}, whose price is unknown; give its price in "
                "an agents file, or leave out --max-usd and use --episode-tokens"
            )


class Budget:
    """Episodes in flight count at their agent's mean cost, so that overlap keeps to the cap."""

    def __init__(self, max_usd: float | None, free: Iterable[str]) -> None:
        self._max_usd, self._free = max_usd, frozenset(free)
        self.spent = 0.0
        self._flying: Counter[str] = Counter()
        self._graded: Counter[str] = Counter()
        self._graded_usd: defaultdict[str, float] = defaultdict(float)

    def admit(self, agent: str) -> bool:
        """Whether an episode may start. If so, it is in flight until `settle`."""
        if self._max_usd is not None:
            # An agent plays one episode at a time until one has shown what it costs.
            if self._flying[agent] and not (self._graded[agent] or agent in self._free):
                return False
            expected = sum(
                self._flying[label] * self._graded_usd[label] / count
                for label, count in self._graded.items()
            )
            # Rounded, so that ten episodes at ten cents reach a dollar.
            if round(self.spent + expected, 9) >= self._max_usd:
                return False
        self._flying[agent] += 1
        return True

    def settle(self, row: Row) -> None:
        self._flying[row.agent] -= 1
        self.count(row)

    def count(self, row: Row) -> None:
        self.spent += (row.usd or 0) + (row.usd_earlier or 0)
        if row.result and row.usd is not None:
            self._graded[row.agent] += 1
            self._graded_usd[row.agent] += row.usd

    def is_blind_to(self, row: Row) -> bool:
        """Whether there is a cap, and the episode spent an amount that it cannot count."""
        unknown = row.result is not None and row.usd is None and row.agent not in self._free
        return unknown and self._max_usd is not None
