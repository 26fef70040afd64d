"""What an agent is given, and what it gives back."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import Any

from fde_gym.engine.episode import Episode, Step
from fde_gym.engine.tools import tool_schemas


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
        self.spent = Usage()
        """What this agent spent in the episode before it was restarted, for its caps."""
        self.__step, self.__stop = episode.step, episode.stop
        self.__milestones = episode.options.milestones

    @property
    def tools(self) -> list[dict[str, Any]]:
        """This episode's actions as chat-completions tools. The copy is the caller's own."""
        return list(json.loads(_tools_text(self.__milestones)))

    def step(self, action: object) -> Step:
        return self._seen(self.__step(action))

    def stop(self, reason: str = "stopped") -> Step:
        return self._seen(self.__stop(reason))

    def _seen(self, step: Step) -> Step:
        self.observation, self.done = step.observation, step.done
        return step


@cache
def _tools_text(milestones: str) -> str:
    return json.dumps(tool_schemas(milestones))


Play = Callable[[Seat], Usage | None]
"""An agent. If it returns before the episode ends, `system/` is graded as it stands."""
