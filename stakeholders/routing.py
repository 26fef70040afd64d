"""What a router is: the one judgement in a conversation, of which topics a message asks about."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Protocol

MAX_TOPICS = 5


class RouterError(Exception):
    """The router cannot work, so no message can be judged."""


class RouterRefusedError(RouterError):
    """The routing model's key, quota or name was refused, as it would be for every message."""


@dataclass(frozen=True)
class Question:
    """One thing that a message asks, and where it went."""

    text: str
    topic: str | None
    """None when the question was not followed."""
    score: float
    reason: str
    """A short phrase for a person who wonders why."""


@dataclass(frozen=True)
class Routing:
    """A router's whole decision on one message. No questions means that it asked nothing."""

    questions: tuple[Question, ...]

    @property
    def asked(self) -> list[str]:
        """Every topic asked about, once each, in the order asked."""
        return list(dict.fromkeys(q.topic for q in self.questions if q.topic is not None))

    @property
    def topics(self) -> list[str]:
        """The topics that one reply answers."""
        return self.asked[:MAX_TOPICS]


class Router(Protocol):
    """Holds all of one scenario's topics. It keeps no state between messages."""

    def explain(
        self, message: str, *, previous: str | None = None, own: Collection[str] | None = None
    ) -> Routing:
        """Route a whole message.

        `previous` is the topic that the recipient last spoke of, and `own` the topics on which
        the recipient has something to say.
        """
        ...
