"""FDE Gym: train and measure agents on the work of a forward deployed engineer."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

import gymnasium

if TYPE_CHECKING:
    from fde_gym.agents.seat import Seat, Usage
    from fde_gym.engine.episode import Episode, Step
    from fde_gym.engine.errors import GymError, UsageError
    from fde_gym.engine.result import Result
    from fde_gym.engine.tasks import list_tasks
    from fde_gym.engine.tools import PROMPT, tool_schemas
    from fde_gym.service.client import RemoteEpisode

__version__ = "0.1.0"
__all__ = [
    "PROMPT",
    "Episode",
    "GymError",
    "RemoteEpisode",
    "Result",
    "Seat",
    "Step",
    "Usage",
    "UsageError",
    "list_tasks",
    "tool_schemas",
]

# Loaded on first use, so that a pack's world or the sandbox can be imported without the engine.
_HOMES = {
    "PROMPT": "engine.tools",
    "Episode": "engine.episode",
    "GymError": "engine.errors",
    "RemoteEpisode": "service.client",
    "Result": "engine.result",
    "Seat": "agents.seat",
    "Step": "engine.episode",
    "Usage": "agents.seat",
    "UsageError": "engine.errors",
    "list_tasks": "engine.tasks",
    "tool_schemas": "engine.tools",
}

gymnasium.register("fde_gym/Engagement-v0", "fde_gym.env:EngagementEnv")
gymnasium.register("fde_gym/RemoteEngagement-v0", "fde_gym.service.remote_env:RemoteEngagementEnv")


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'fde_gym' has no attribute {name!r}")
    return getattr(import_module(f"fde_gym.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
