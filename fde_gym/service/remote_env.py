"""The Gymnasium environment, with its episodes on a server."""

from typing import Any

from fde_gym.engine.tasks import DEFAULT_TASK
from fde_gym.env import EngagementEnv, Playable
from fde_gym.service.client import RemoteEpisode


class RemoteEngagementEnv(EngagementEnv):
    def __init__(
        self,
        task: str = DEFAULT_TASK,
        level: str = "L3",
        url: str | None = None,
        token: str | None = None,
        agent: str = "remote",
        **options: Any,
    ) -> None:
        super().__init__(task, level, **options)
        self._server = {"url": url, "token": token, "agent": agent}

    def _open(self, seed: int, settings: dict[str, Any]) -> Playable:
        return RemoteEpisode(seed=seed, **{**self._server, **settings})
