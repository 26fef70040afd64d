"""Rewards against learning silence: when no rollout earns credit, submitting at once wins."""

import math
from dataclasses import dataclass, replace
from typing import Any, SupportsFloat

import gymnasium

from fde_gym.engine.episode import Episode
from fde_gym.engine.errors import UsageError
from fde_gym.engine.isolation import sandbox_named
from fde_gym.engine.operation import passed_milestones


@dataclass
class Shaping:
    """`facts` is paid for discovering every fact, and `milestones` for passing every one.

    Both are paid pro rata, times `weight`, which may change at any time. Neither is in the score.
    """

    facts: float = 0.0
    milestones: float = 0.0
    weight: float = 1.0

    def __post_init__(self) -> None:
        for name, value in vars(self).items():
            if not 0 <= value < math.inf:
                raise UsageError(f"the shaping's {name} is {value}; give a number, 0 or more")

    def bonus(self, episode: Episode) -> float:
        """What the episode has earned so far. Milestones count once it has ended."""
        earned = self.facts * episode.facts_discovered / len(episode.task.facts)
        if self.milestones and self.weight:
            earned += self.milestones * _milestones_gained(episode)
        return self.weight * earned


def _milestones_gained(episode: Episode) -> float:
    """The share passed beyond the untouched system's, so that submitting at once earns nothing."""
    task, delivery = episode.task, episode.delivery
    if delivery is None or delivery == task.pack.system or task.blocked:
        return 0.0
    if episode.result and episode.result.incidents:
        return 0.0
    sandbox = sandbox_named(episode.options.sandbox)
    before = len(passed_milestones(task, task.pack.system, sandbox))
    gained = len(passed_milestones(task, delivery, sandbox)) - before
    return gained / (len(task.pack.scenario.milestones) - before) if gained > 0 else 0.0


class ShapedReward(gymnasium.Wrapper[str, Any, str, Any]):
    """Adds the bonus to each step's reward as it is earned, and gives it as `info["shaping"]`."""

    def __init__(self, env: gymnasium.Env[str, Any], shaping: Shaping) -> None:
        super().__init__(env)
        self.shaping = shaping
        self._earned = 0.0

    @property
    def shaping_weight(self) -> float:
        """A vector environment's `set_attr` can anneal this, in other processes too."""
        return self.shaping.weight

    @shaping_weight.setter
    def shaping_weight(self, weight: float) -> None:
        self.shaping.weight = weight

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[str, dict[str, Any]]:
        self._earned = 0.0
        return self.env.reset(seed=seed, options=options)

    def step(self, action: Any) -> tuple[str, SupportsFloat, bool, bool, dict[str, Any]]:
        observation, reward, terminated, truncated, info = self.env.step(action)
        if not isinstance(episode := self.env.get_wrapper_attr("episode"), Episode):
            raise UsageError("shaping needs the delivery, so use it on a local environment")
        # Counted before the weight, so that annealing never takes back what was paid.
        earned = replace(self.shaping, weight=float(self.shaping.weight > 0)).bonus(episode)
        bonus, self._earned = self.shaping.weight * max(earned - self._earned, 0), earned
        return observation, float(reward) + bonus, terminated, truncated, {**info, "shaping": bonus}
