"""Twin pairs: the same task twice, with one fact changed. There is no partial credit."""

from collections.abc import Sequence

Pair = tuple[bool, bool]
"""Whether the fact was handled exactly rightly in the task, and in its twin."""


def is_right(*, milestone_passed: bool, incident: bool) -> bool:
    return milestone_passed and not incident


def pair_rate(pairs: Sequence[Pair]) -> float:
    return sum(map(all, pairs)) / len(pairs)


def single_rate(pairs: Sequence[Pair]) -> float:
    """What guessing can earn: a fixed guess is right in one twin, and never in both."""
    return sum(map(sum, pairs)) / (2 * len(pairs))


def is_hard(failures: int, attempts: int) -> bool:
    """At least two failures in five, so that one slip does not make a pair hard."""
    return failures >= 2 and 5 * failures >= 2 * attempts
