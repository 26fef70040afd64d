"""A task: a scenario with its facts fixed, and the data of one seed."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from fde_gym.engine.pack import Files, Pack
from fde_gym.engine.scenario import Tag
from fde_gym.world import Streams

_Evident = tuple[tuple[str, str], ...]


@dataclass(frozen=True)
class Task:
    id: str
    pack: Pack
    facts: Mapping[str, str]
    seed: int

    @property
    def blocking_facts(self) -> list[str]:
        known = self.pack.scenario.facts
        return [id for id, value in self.facts.items() if value == known[id].blocks]

    @property
    def blocked(self) -> bool:
        return bool(self.blocking_facts)

    @property
    def tags(self) -> list[Tag]:
        own: list[Tag] = ["know-when-to-fold"] if self.blocked else []
        return list(dict.fromkeys([*self.pack.scenario.tags, *own]))

    @property
    def workable_facts(self) -> dict[str, str]:
        """The facts as the world meets them: one that blocks takes its assumed value."""
        known = self.pack.scenario.facts
        return {**self.facts, **{id: known[id].assumed for id in self.blocking_facts}}

    @property
    def evident(self) -> dict[str, str]:
        known = self.pack.scenario.facts
        return {id: value for id, value in self.facts.items() if known[id].kind == "evident"}

    def choose(self, key: str, wordings: Sequence[str]) -> str:
        """The seed's pick among wordings."""
        if len(wordings) == 1:
            return wordings[0]
        return Streams(self.pack.name, self.seed, "wording")(key).choice(wordings)

    def statements(self) -> dict[str, str]:
        """The sentence that states each fact."""
        known = self.pack.scenario.facts
        return {id: self.choose(id, known[id].values[value]) for id, value in self.facts.items()}

    def workspace(self) -> Files:
        return _workspace(self.pack, tuple(self.evident.items()), self.seed)

    def traffic(self, phase: str) -> Any:
        return _traffic(self.pack, tuple(self.evident.items()), self.seed, phase)


def forget_generated_data() -> None:
    """Makes the next task generate its data afresh, to see whether it comes out the same."""
    _workspace.cache_clear()
    _traffic.cache_clear()


# The levels, agents and rollouts of one task come together, so a few entries serve them all.
@lru_cache(maxsize=8)
def _workspace(pack: Pack, evident: _Evident, seed: int) -> Files:
    with pack.running():
        history = pack.world.history(dict(evident), Streams(pack.name, seed, "history"))
    files = dict(pack.workspace)
    for path, content in history.items():
        if path.startswith(("/", "system/")) or ".." in path.split("/"):
            raise pack.mistake("world.py", "history", f"put {path} in the workspace's data/")
        files[path] = content.encode() if isinstance(content, str) else content
    return files


@lru_cache(maxsize=8)
def _traffic(pack: Pack, evident: _Evident, seed: int, phase: str) -> Any:
    with pack.running():
        return pack.world.traffic(dict(evident), Streams(pack.name, seed, phase))
