"""`Episode` as a Gymnasium environment."""

from typing import Any, Protocol

import gymnasium
from gymnasium.error import ResetNeeded

from fde_gym.engine.episode import Episode, Step, check_level
from fde_gym.engine.errors import unknown
from fde_gym.engine.options import Options
from fde_gym.engine.result import Result
from fde_gym.engine.tasks import DEFAULT_TASK
from fde_gym.spaces import AnyAction, AnyText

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


class EngagementEnv(gymnasium.Env[str, Any]):
    """Every ending is `terminated`, because the last reward is final."""

    def __init__(
        self,
        task: str = DEFAULT_TASK,
        level: str = "L3",
        render_mode: None = None,
        **options: Any,
    ) -> None:
        self.observation_space = AnyText(Options.of(**options).max_observation_chars)
        self.action_space = AnyAction()
        self.episode: Playable | None = None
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


class _StepNumber(int):
    """A vector environment packs plain ints into an array that the next one's None cannot enter."""


def _info(episode: Playable) -> dict[str, Any]:
    info: dict[str, Any] = {"people": episode.people, "facts_obtained": episode.facts_obtained}
    if episode.result is not None:
        info["result"] = episode.result.model_dump(mode="json")
        for fact in info["result"]["facts"].values():
            if fact["step"] is not None:
                fact["step"] = _StepNumber(fact["step"])
    return info
