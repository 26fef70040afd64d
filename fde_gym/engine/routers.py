"""Turns the `router` option into the router of one scenario."""

from collections.abc import Collection
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from fde_gym.engine.errors import GymError, unknown
from fde_gym.engine.pack import Pack
from fde_gym.stakeholders.llm import RoutingModel
from fde_gym.stakeholders.routing import Question, Router, Routing

if TYPE_CHECKING:
    from fde_gym.stakeholders.embedding import EmbeddingRouter

NAMES = ("embedding", "llm", "llm:MODEL")


def check_router(option: Any) -> Any:
    if isinstance(option, str):
        if option != "embedding" and option.partition(":")[0] != "llm":
            raise unknown("router", option, NAMES)
        _source(option)
    elif not any(hasattr(option, method) for method in ("for_script", "explain", "route")):
        raise ValueError("give a router's name, or an object with `route(message)`")
    return option


def router_name(option: Any) -> str:
    source = _source(option)
    return source if isinstance(source, str) else getattr(source, "name", type(source).__name__)


def router_for(pack: Pack, option: Any = "embedding") -> Router:
    if isinstance(source := _source(option), str):
        return embedding_router(pack)
    router = source.for_script(pack.script) if hasattr(source, "for_script") else source
    return _Checked(router, pack)


def _source(option: Any) -> Any:
    """The option, with a model's name turned into the object that it stands for."""
    if isinstance(option, str) and option.startswith("llm"):
        return RoutingModel.from_environment(option.partition(":")[2])
    return option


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
