"""Named random streams."""

import hashlib
import json
import random
from dataclasses import dataclass


@dataclass(frozen=True)
class Streams:
    """The randomness of one phase of an episode: `history`, `trial-1` to `trial-3`, or `live`.

    A stream is derived by hashing its name with the scenario and the seed, and never a fact, so
    twins share their data and neighbouring seeds share none.
    """

    scenario: str
    seed: int
    phase: str

    @property
    def is_trial(self) -> bool:
        return self.phase.startswith("trial")

    def __call__(self, name: str) -> random.Random:
        """A new generator, at the start of this phase's own stream of that name."""
        return self._generator(self.phase, name)

    def shared(self, name: str) -> random.Random:
        """A new generator that is the same in every phase: for fleets, catalogues and staff."""
        return self._generator("", name)

    def _generator(self, phase: str, name: str) -> random.Random:
        key = json.dumps([self.scenario, self.seed, phase, name]).encode()
        return random.Random(int.from_bytes(hashlib.sha256(key).digest()))
