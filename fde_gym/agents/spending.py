"""Counts an episode's tokens, and prices them."""

import re
from dataclasses import dataclass

from pydantic import BaseModel, NonNegativeFloat

from fde_gym.agents.seat import Usage


@dataclass(frozen=True)
class Tokens:
    """One call's tokens. `input` includes those read from the cache and written to it."""

    input: int
    output: int
    cached: int = 0
    cache_write: int = 0


class Prices(BaseModel, frozen=True, extra="forbid", allow_inf_nan=False):
    """Dollars a million tokens. A cache price that is not given is that of `input`."""

    input: NonNegativeFloat
    output: NonNegativeFloat
    cached: NonNegativeFloat | None = None
    cache_write: NonNegativeFloat | None = None

    def usd(self, tokens: Tokens) -> float:
        fresh = max(tokens.input - tokens.cached - tokens.cache_write, 0)
        return (
            fresh * self.input
            + tokens.cached * (self.input if self.cached is None else self.cached)
            + tokens.cache_write * (self.input if self.cache_write is None else self.cache_write)
            + tokens.output * self.output
        ) / 1e6


_LISTED = {
    # From platform.claude.com/docs/en/about-claude/pricing, with the five-minute cache.
    "claude-fable-5-1": Prices(input=10, output=50, cached=0.25, cache_write=12.5),
    "claude-fable-5": Prices(input=10, output=50, cached=1, cache_write=12.5),
    "claude-opus-5-5": Prices(input=4, output=20, cached=0.2, cache_write=5),
    **dict.fromkeys(
        (f"claude-opus-{version}" for version in ("5", "4-8", "4-7", "4-6", "4-5")),
        Prices(input=5, output=25, cached=0.5, cache_write=6.25),
    ),
    # As the Rust crates synaps, openai-cost, adk-model and openai-models list them.
    "claude-sonnet-5-5": Prices(input=2, output=10, cached=0.1, cache_write=2.5),
    "claude-sonnet-5": Prices(input=2, output=10, cached=0.2, cache_write=2.5),
    "claude-sonnet-4-6": Prices(input=3, output=15, cached=0.3, cache_write=3.75),
    "claude-haiku-4-5": Prices(input=1, output=5, cached=0.1, cache_write=1.25),
    "gpt-5": Prices(input=1.25, output=10, cached=0.125),
    "gpt-5.4-mini": Prices(input=0.75, output=4.5, cached=0.075),
    "gpt-4o": Prices(input=2.5, output=10, cached=1.25),
    "gpt-4o-mini": Prices(input=0.15, output=0.6, cached=0.075),
}


def listed_prices(model: str) -> Prices | None:
    return _LISTED.get(re.sub(r"-\d{8}$", "", model))


class Meter:
    """A call that reports no tokens makes the usage unknown, and counts to caps by an estimate."""

    def __init__(self, prices: Prices | None) -> None:
        self._prices = prices
        self._known = True
        self._input = self._output = 0
        self._usd = 0.0

    def add(self, tokens: Tokens, *, estimated: bool = False) -> None:
        self._known &= not estimated
        self._input += tokens.input
        self._output += tokens.output
        self._usd += self._prices.usd(tokens) if self._prices else 0.0

    def reached(self, usd: float | None, tokens: int | None) -> bool:
        return (usd is not None and self._usd >= usd) or (
            tokens is not None and self._input + self._output >= tokens
        )

    @property
    def usage(self) -> Usage:
        if not self._known:
            return Usage()
        return Usage(self._input, self._output, round(self._usd, 9) if self._prices else None)
