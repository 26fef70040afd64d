"""Gymnasium spaces of any text, which also carry it through shared memory."""

import json
import multiprocessing
from collections.abc import Iterator, Mapping
from typing import Any

import gymnasium
from gymnasium.vector.utils import (
    create_shared_memory,
    read_from_shared_memory,
    write_to_shared_memory,
)
from pydantic import BaseModel

from fde_gym.engine.errors import UsageError

# An opening is never cut, so there is always room for one far longer than any pack's.
_LEAST_ROOM = 2**20
_LENGTH_BYTES = 8


class AnyText(gymnasium.Space[str]):
    """Any string. Gymnasium's own `Text` needs a fixed alphabet and a longest length."""

    def __init__(self, expected_characters: int = 0) -> None:
        super().__init__()
        self.shared_bytes = _LENGTH_BYTES + max(4 * expected_characters, _LEAST_ROOM)

    @property
    def is_np_flattenable(self) -> bool:
        return False

    def sample(self, mask: Any = None, probability: Any = None) -> str:
        return "".join(map(chr, self.np_random.integers(32, 127, size=16)))

    def contains(self, x: Any) -> bool:
        return isinstance(x, str)

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self)

    def __repr__(self) -> str:
        return f"{type(self).__name__}()"


class AnyAction(AnyText):
    """An action as JSON text, a dict or a model."""

    def sample(self, mask: Any = None, probability: Any = None) -> str:
        actions = [
            {"type": "wait", "hours": int(self.np_random.integers(1, 25))},
            {"type": "read_file", "path": "README.md"},
            {"type": "shell", "command": "ls"},
        ]
        return json.dumps(actions[self.np_random.integers(len(actions))])

    def contains(self, x: Any) -> bool:
        return isinstance(x, str | Mapping | BaseModel)


class _SharedTexts:
    """A live view. Gymnasium reads shared memory once, and deep-copies that after each step."""

    def __init__(self, buffers: list[Any]) -> None:
        self._buffers = buffers

    def __len__(self) -> int:
        return len(self._buffers)

    def __getitem__(self, index: int) -> str:
        view = memoryview(self._buffers[index]).cast("B")
        length = int.from_bytes(view[:_LENGTH_BYTES])
        return str(view[_LENGTH_BYTES : _LENGTH_BYTES + length], "utf-8")

    def __iter__(self) -> Iterator[str]:
        return map(self.__getitem__, range(len(self)))

    def __deepcopy__(self, memo: object) -> tuple[str, ...]:
        return tuple(self)


def _create(space: AnyText, n: int = 1, ctx: Any = multiprocessing) -> Any:
    return [ctx.RawArray("B", space.shared_bytes) for _ in range(n)]


def _read(space: AnyText, shared_memory: Any, n: int = 1) -> Any:
    return _SharedTexts(shared_memory)


def _write(space: AnyText, index: int, value: Any, shared_memory: Any) -> None:
    text = value.encode()
    data = len(text).to_bytes(_LENGTH_BYTES) + text
    if len(data) > space.shared_bytes:
        raise UsageError(
            "an observation is too long to share; raise make_vec's max_observation_chars"
        )
    memoryview(shared_memory[index]).cast("B")[: len(data)] = data


create_shared_memory.register(AnyText, _create)
read_from_shared_memory.register(AnyText, _read)
write_to_shared_memory.register(AnyText, _write)
