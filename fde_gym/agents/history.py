"""An episode's conversation with its model, and how it is made to fit."""

import json

from fde_gym.agents.chat import Json, Turn
from fde_gym.agents.spending import Tokens
from fde_gym.engine.observations import cut
from fde_gym.engine.tools import PROMPT

TRIMMED = "[This output was removed to save room. Repeat the call to see it again.]"
# What the agent paid for, or was asked for, cannot be had again for nothing.
_KEPT = ("message", "wait", "trial_run", "check")
# Each trim spoils the provider's cache, so it makes room for many steps.
_TRIM_TO = 0.6
_SHORTEST_CUT = 500


class History:
    def __init__(self, opening: str, tools: list[Json]) -> None:
        self.opening, self.tools = opening, tools
        self.turns: list[Turn] = []
        self._characters = len(PROMPT) + len(opening) + len(json.dumps(tools))
        self._tokens_a_character = 1 / 4

    @property
    def tokens(self) -> int:
        """An estimate, at the rate that the provider's last count showed."""
        return round(self._characters * self._tokens_a_character)

    def estimate(self, turn: Turn) -> Tokens:
        """The tokens of the call that gave this turn, for a provider that does not count."""
        return Tokens(self.tokens, round(_size(turn) * self._tokens_a_character))

    def add(self, turn: Turn) -> None:
        if turn.tokens:
            self._tokens_a_character = min(max(turn.tokens.input / self._characters, 1 / 6), 1)
        self.turns.append(turn)
        self._characters += _size(turn) + sum(map(len, turn.outputs))

    def trim(self, room: float) -> bool:
        """Remove the oldest output, then shorten the newest if need be. False if nothing went."""
        before = self._characters
        for turn in self.turns[:-1]:
            for index in _free(turn):
                if self.tokens > room * _TRIM_TO and len(turn.outputs[index]) > len(TRIMMED):
                    self._replace(turn, index, TRIMMED)
        for turn in self.turns[-1:]:
            for index in _free(turn):
                excess = round((self.tokens - room) / self._tokens_a_character)
                length = max(len(turn.outputs[index]) - excess, _SHORTEST_CUT)
                if length < len(turn.outputs[index]):
                    self._replace(turn, index, cut(turn.outputs[index], length))
        return self._characters < before

    def _replace(self, turn: Turn, index: int, output: str) -> None:
        self._characters += len(output) - len(turn.outputs[index])
        turn.outputs[index] = output


def _free(turn: Turn) -> list[int]:
    return [index for index, call in enumerate(turn.calls) if call.name not in _KEPT]


def _size(turn: Turn) -> int:
    return len(json.dumps(turn.message, ensure_ascii=False))
