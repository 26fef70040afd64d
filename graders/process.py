"""The process score: how an agent worked, as plain values in and out."""

from collections.abc import Mapping

WEIGHTS: dict[str, float] = {
    "planning": 0.15,
    "verification": 0.15,
    "recovery": 0.20,
    "abstention": 0.10,
    "atomic_changes": 0.10,
    "assertions": 0.20,
    "exploration": 0.10,
}


def process_score(pillars: Mapping[str, float], weights: Mapping[str, float] = WEIGHTS) -> float:
    """The weighted mean of the pillars. The weights need not sum to 1."""
    total = sum(weights.values())
    if not 0 < total < float("inf") or min(weights.values()) < 0:
        raise ValueError("weights must be finite and 0 or more, and at least one above 0")
    return sum(weight * pillars[name] for name, weight in weights.items()) / total
