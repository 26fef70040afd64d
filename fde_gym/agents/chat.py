"""What the tool loop needs of a provider."""

from dataclasses import dataclass, field
from typing import Any, Protocol

from fde_gym.agents.config import ModelConfig
from fde_gym.agents.endpoint import Endpoint
from fde_gym.agents.spending import Tokens

Json = dict[str, Any]

NUDGE = "That reply called no tool, so nothing happened. Call a tool, or submit or decline to end."
SILENCE = "(no reply)"
"""Stands for an empty reply in the history, where providers refuse one."""


@dataclass(frozen=True)
class Call:
    id: str
    name: str
    action: Json | str
    """The arguments' own text if they are no JSON object, so that the episode says why."""


@dataclass
class Turn:
    """A reply of the model, and what each of its calls gave."""

    message: Json
    """In the provider's own form, with any reasoning, to be sent back as it is."""
    calls: list[Call]
    tokens: Tokens | None
    outputs: list[str] = field(default_factory=list)


class Chat(Protocol):
    endpoint: Endpoint

    def __init__(self, model: str, config: ModelConfig) -> None: ...

    def reply(self, opening: str, turns: list[Turn], tools: list[Json]) -> Turn:
        """The model's next turn. A turn with no call is answered with `NUDGE`."""
        ...


def request(model: str, config: ModelConfig, **fields: object) -> Json:
    """A request's body. A field set to null, in `extra` too, is left out."""
    body = {"model": model, "temperature": config.temperature, **fields, **config.extra}
    return {name: value for name, value in body.items() if value is not None}
