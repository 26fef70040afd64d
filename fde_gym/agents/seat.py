"""What an agent is given, and what it gives back."""

from collections.abc import Callable
from dataclasses import dataclass

from fde_gym.engine.episode import Episode, Step


@dataclass(frozen=True)
class Usage:
    """What an agent spent on its model. None is unknown, which is not zero."""

    tokens_in: int | None = None
    tokens_out: int | None = None
    usd: float | None = None


class Seat:
    """An episode as its agent meets it: no task, no seed, no facts and no result."""

    def __init__(self, episode: Episode) -> None:
        self.observation = episode.observation
        """The latest observation."""
        self.done = False
        self.__step, self.__stop = episode.step, episode.stop

    def step(self, action: object) -> Step:
        return self._seen(self.__step(action))

    def stop(self, reason: str = "stopped") -> Step:
        return self._seen(self.__stop(reason))

    def _seen(self, step: Step) -> Step:
        self.observation, self.done = step.observation, step.done
        return step


Play = Callable[[Seat], Usage | None]
"""An agent. If it returns before the episode ends, `system/` is graded as it stands."""
