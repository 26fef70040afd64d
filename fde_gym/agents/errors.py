"""The ways in which a model's provider fails."""

from fde_gym.agents.seat import Usage
from fde_gym.engine.errors import GymError


class ProviderError(GymError):
    """An outage: the episode is an error, not a score. `usage` is what was spent before it."""

    def __init__(self, message: str, usage: Usage | None = None) -> None:
        super().__init__(message)
        self.usage = usage or Usage()


class AccountError(ProviderError):
    """A refused key, a spent quota or an unknown model. Every other episode would fail too."""


class ContextError(ProviderError):
    """The conversation is longer than the model takes."""
