"""The weights that a report gives the pillars of process."""

import math
from collections.abc import Iterable
from dataclasses import dataclass

from fde_gym.engine.errors import UsageError, unknown
from fde_gym.graders.process import WEIGHTS

MAX_WEIGHT = 1000


@dataclass(frozen=True)
class Weight:
    pillar: str
    weight: float


def read_weights(settings: Iterable[str]) -> dict[str, float]:
    """The standard weights with each `PILLAR=X` put in, scaled to sum to 1."""
    given: dict[str, float] = {}
    for setting in settings:
        name, _, text = setting.partition("=")
        pillar = name.strip().replace("-", "_")
        if pillar not in WEIGHTS:
            raise unknown("pillar", name, WEIGHTS)
        if pillar in given:
            raise UsageError(f"--weight sets {pillar} twice; keep one")
        try:
            given[pillar] = float(text)
        except ValueError:
            given[pillar] = math.nan
        if not 0 <= given[pillar] <= MAX_WEIGHT:
            raise UsageError(
                f"--weight is {setting!r}; give a number from 0 to {MAX_WEIGHT}, as in {pillar}=0.3"
            )
    weights = WEIGHTS | given
    if not (total := math.fsum(weights.values())):
        raise UsageError("--weight sets every pillar to 0; leave one above 0")
    return {pillar: weight / total for pillar, weight in weights.items()}
