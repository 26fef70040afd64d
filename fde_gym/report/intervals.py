"""Means over tasks, with Student's t intervals."""

import math
from collections import defaultdict
from collections.abc import Mapping
from functools import cache
from statistics import fmean

from fde_gym.report.means import rounded
from fde_gym.report.results import scenario_of

CONFIDENCE = 0.95
ENOUGH_SCENARIOS = 5


def estimate(task_means: Mapping[str, float]) -> tuple[float, float | None, float | None]:
    """The mean over tasks, and the ends of its interval."""
    mean = rounded(fmean(task_means.values()))
    bounds = interval(task_means)
    return (mean, rounded(bounds[0]), rounded(bounds[1])) if bounds else (mean, None, None)


def interval(task_means: Mapping[str, float]) -> tuple[float, float] | None:
    """The interval around the mean over tasks, or None for fewer than two.

    Tasks of one scenario rise and fall together, so with enough scenarios each counts once. The
    error is the cluster-robust one, which for clusters of equal size is that of their means.
    """
    if len(task_means) < 2:
        return None
    by_scenario = len({scenario_of(task) for task in task_means}) >= ENOUGH_SCENARIOS
    mean = fmean(task_means.values())
    residuals: defaultdict[str, float] = defaultdict(float)
    for task, value in task_means.items():
        residuals[scenario_of(task) if by_scenario else task] += value - mean
    count = len(residuals)
    error = math.sqrt(count / (count - 1)) * math.hypot(*residuals.values()) / len(task_means)
    half = t_critical(count - 1) * error
    return mean - half, mean + half


@cache
def t_critical(degrees: int) -> float:
    """The t beyond which, in both tails together, 5% of Student's distribution lies."""
    low, high = 0.0, math.pi / 2
    for _ in range(60):
        angle = (low + high) / 2
        if _central_mass(angle, degrees) < CONFIDENCE:
            low = angle
        else:
            high = angle
    return math.sqrt(degrees) * math.tan(low)


def _central_mass(angle: float, degrees: int) -> float:
    """P(|T| < sqrt(degrees) tan(angle)). For whole degrees of freedom the series is finite."""
    odd = degrees % 2
    cosine = math.cos(angle)
    total, term = 0.0, cosine**odd
    for power in range(odd, degrees - 1, 2):
        total += term
        term *= cosine**2 * (power + 1) / (power + 2)
    series = math.sin(angle) * total
    return 2 / math.pi * (angle + series) if odd else series
