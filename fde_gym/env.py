"""`Episode` as a Gymnasium environment."""

import json
from collections.abc import Mapping
from typing import Any, Protocol

import gymnasium
from gymnasium.error import ResetNeeded
from pydantic import BaseModel

from fde_gym.engine.episode import Episode, Step, check_level
from fde_gym.engine.errors import unknown
from fde_gym.engine.options import Options
from fde_gym.engine.result import Result
from fde_gym.engine.tasks import DEFAULT_TASK

FIRST_TRAINING_SEED = 1_000_000
"""Evaluations count their seeds from 0, so a seed that the gym picks starts here."""


class Playable(Protocol):
    """What the environment needs of an episode, here or on a server."""

    observation: str
    result: Result | None

    @property
    def people(self) -> list[str]: ...

    @property
    def facts_obtained(self) -> int: ...

    def step(self, action: object) -> Step: ...

    def close(self) -> None: ...


class AnyText(gymnasium.Space[str]):
    """Any string. Gymnasium's own `Text` needs a fixed alphabet and a longest length."""

    @property
    def is_np_flattenable(self) -> bool:
        return False

    def sample(self, mask: Any = None, probability: Any = None) -> str:
        return "".join(map(chr, self.np_random.integers(32, 127, size=16)))

    def contains(self, x: Any) -> bool:
        return isinstance(x, str)

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self)

    def __repr__(self) -> str:
        return f"{type(self).__name__}()"


class AnyAction(AnyText):
    """An action as JSON text, a dict or a model."""

    def sample(self, mask: Any = None, probability: Any = None) -> str:
        actions = [
            {"type": "wait", "hours": int(self.np_random.integers(1, 25))},
            {"type": "read_file", "path": "README.md"},
            {"type": "shell", "command": "ls"},
        ]
        return json.dumps(actions[self.np_random.integers(len(actions))])

    def contains(self, x: Any) -> bool:
        return isinstance(x, str | Mapping | BaseModel)


class EngagementEnv(gymnasium.Env[str, Any]):
    """Every ending is `terminated`, because the last reward is final."""

    def __init__(
        self,
        task: str = DEFAULT_TASK,
        level: str = "L3",
        render_mode: None = None,
        **options: Any,
    ) -> None:
        self.observation_space, self.action_space = AnyText(), AnyAction()
        self.episode: Playable | None = None
        Options.of(**options)
        self._settings = {"task": task, "level": check_level(level), **options}

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[str, dict[str, Any]]:
        """`options` may give this episode another `task`, `level` or any option of `Episode`."""
        super().reset(seed=seed)
        known = ["task", "level", *Options.model_fields]
        for name in options or {}:
            if name not in known:
                raise unknown("option", name, known)
        if seed is None:
            seed = int(self.np_random.integers(FIRST_TRAINING_SEED, 2**31))
        self.close()
        self.episode = self._open(seed, {**self._settings, **(options or {})})
        return self.episode.observation, _info(self.episode)

    def step(self, action: Any) -> tuple[str, float, bool, bool, dict[str, Any]]:
        if self.episode is None:
            raise ResetNeeded("call reset() before step()")
        step = self.episode.step(action)
        return step.observation, step.reward, step.done, False, _info(self.episode)

    def close(self) -> None:
        if self.episode is not None:
            self.episode.close()
            self.episode = None

    def _open(self, seed: int, settings: dict[str, Any]) -> Playable:
        return Episode(seed=seed, **settings)


def _info(episode: Playable) -> dict[str, Any]:
    info: dict[str, Any] = {"people": episode.people, "facts_obtained": episode.facts_obtained}
    if episode.result is not None:
        info["result"] = episode.result.model_dump(mode="json")
    return info
