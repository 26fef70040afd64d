"""An endless supply of drawn tasks at mixed levels, on seeds that no evaluation uses."""

import math
import random
from collections.abc import Iterable, Mapping
from typing import Any, TypedDict

import gymnasium

from fde_gym.engine.episode import LEVELS, check_level
from fde_gym.engine.errors import UsageError
from fde_gym.engine.tasks import DRAW, select_tasks
from fde_gym.env import FIRST_TRAINING_SEED

Levels = str | Iterable[str] | Mapping[str, float]


class Sample(TypedDict):
    """The arguments of an `Episode`."""

    task: str
    level: str
    seed: int


class TaskSampler:
    """Scenarios are equally likely. `levels` may give each level a weight."""

    def __init__(
        self,
        split: str | None = "train",
        levels: Levels = LEVELS,
        scenarios: str | Iterable[str] | None = None,
    ) -> None:
        names = [scenarios] if isinstance(scenarios, str) else list(scenarios or ["*"])
        self.tasks = select_tasks([f"{name}/{DRAW}" for name in names], split)
        levels = [levels] if isinstance(levels, str) else levels
        weights = levels if isinstance(levels, Mapping) else dict.fromkeys(levels, 1.0)
        self.levels = {check_level(level): weight for level, weight in weights.items()}
        if not 0 < sum(weights.values()) < math.inf or min(weights.values()) < 0:
            raise UsageError("give each level a weight of 0 or more, and one of them more than 0")

    def sample(self, chance: random.Random) -> Sample:
        return Sample(
            task=chance.choice(self.tasks),
            level=chance.choices(list(self.levels), list(self.levels.values()))[0],
            seed=chance.randrange(FIRST_TRAINING_SEED, 2**31),
        )


def sample_tasks(
    count: int,
    *,
    split: str | None = "train",
    levels: Levels = LEVELS,
    scenarios: str | Iterable[str] | None = None,
    seed: int = 0,
) -> list[Sample]:
    sampler, chance = TaskSampler(split, levels, scenarios), random.Random(seed)
    return [sampler.sample(chance) for _ in range(count)]


class SampledTasks(gymnasium.Wrapper[str, Any, str, Any]):
    """Each reset opens the sampler's next task. A reset's seed seeds the sampler, not the task."""

    def __init__(self, env: gymnasium.Env[str, Any], sampler: TaskSampler | None = None) -> None:
        super().__init__(env)
        self.sampler = sampler or TaskSampler()
        self._chance = random.Random()

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[str, dict[str, Any]]:
        if seed is not None:
            self._chance.seed(seed)
        sample = self.sampler.sample(self._chance)
        chosen = {"task": sample["task"], "level": sample["level"], **(options or {})}
        observation, info = self.env.reset(seed=sample["seed"], options=chosen)
        return observation, {**info, **sample, "task": chosen["task"], "level": chosen["level"]}
