"""Turns the `router` option into the router of one scenario."""

from collections.abc import Collection
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from fde_gym.engine.errors import GymError, unknown
from fde_gym.engine.pack import Pack
from fde_gym.stakeholders.routing import Question, Router, Routing

if TYPE_CHECKING:
    from fde_gym.stakeholders.embedding import EmbeddingRouter

NAMES = ("embedding",)


def check_router(option: Any) -> Any:
    if isinstance(option, str):
        if option not in NAMES:
            raise unknown("router", option, NAMES)
    elif not any(hasattr(option, method) for method in ("for_script", "explain", "route")):
        raise ValueError("give a router's name, or an object with `route(message)`")
    return option


def router_name(option: Any) -> str:
    return option if isinstance(option, str) else getattr(option, "name", type(option).__name__)


def router_for(pack: Pack, option: Any = "embedding") -> Router:
    if isinstance(option, str):
        return embedding_router(pack)
    router = option.for_script(pack.script) if hasattr(option, "for_script") else option
    return _Checked(router, pack)


@lru_cache(maxsize=64)
def embedding_router(pack: Pack) -> "EmbeddingRouter":
    from fde_gym.stakeholders.embedding import EmbeddingRouter

    examples = {id: topic.examples for id, topic in pack.script.topics.items()}
    return EmbeddingRouter(topics=examples, others=pack.script.others)


class _Checked:
    """A caller's router, which may offer `route` alone and may name topics that do not exist."""

    def __init__(self, router: Any, pack: Pack) -> None:
        self._router, self._pack = router, pack

    def explain(
        self, message: str, *, previous: str | None = None, own: Collection[str] | None = None
    ) -> Routing:
        if hasattr(self._router, "explain"):
            routing: Routing = self._router.explain(message, previous=previous, own=own)
        else:
            topics = self._router.route(message)
            routing = Routing(
                tuple(Question(message, id, 1.0, "the router's pick") for id in topics)
            )
        for id in routing.asked:
            if id not in self._pack.script.topics:
                raise GymError(f"the router chose {id!r}, which is no topic of {self._pack.name}")
        return routing
