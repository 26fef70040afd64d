"""Scripted people: what they can say, and the router that judges what a message asks them."""

from importlib import import_module
from typing import TYPE_CHECKING

from fde_gym.stakeholders.routing import MAX_TOPICS, Question, Router, RouterError, Routing

if TYPE_CHECKING:
    from fde_gym.stakeholders.embedding import EmbeddingRouter

__all__ = ["MAX_TOPICS", "EmbeddingRouter", "Question", "Router", "RouterError", "Routing"]


def __getattr__(name: str) -> object:
    # The router needs numpy, which a command that only lists or helps should not wait for.
    if name == "EmbeddingRouter":
        return import_module("fde_gym.stakeholders.embedding").EmbeddingRouter
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
