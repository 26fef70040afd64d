"""Arranges the summary's figures level by level, as the page shows them."""

from collections import defaultdict
from dataclasses import dataclass
from statistics import fmean

from fde_gym.report.comparisons import Ceiling, Compared, Difference
from fde_gym.report.details import Details, PassK, TaskMean
from fde_gym.report.frontier import FrontierStep, Leader
from fde_gym.report.losses import LostScore
from fde_gym.report.summary import LevelMean, Summary


@dataclass(frozen=True)
class LevelView:
    level: str
    compared: Compared
    means: list[LevelMean]
    """The best first."""
    details: dict[str, Details]
    k: int
    """The greatest for which some agent has a pass^k."""
    pass_k: dict[str, PassK]
    lost: list[LostScore]
    ceiling: Ceiling | None
    differences: list[Difference]
    unplotted: list[str]
    """Agents that were compared, and whose interactions are unknown."""
    frontier: list[FrontierStep]
    leaders: list[Leader]
    heat: dict[str, dict[str, TaskMean]]
    """By task, the hardest first, and agent."""


def level_views(summary: Summary) -> list[LevelView]:
    """The last level, which says least, comes first."""
    return [_view(summary, compared) for compared in reversed(summary.compared)]


def _view(summary: Summary, compared: Compared) -> LevelView:
    level = compared.level
    means = [row for row in summary.levels if row.level == level]
    rates = [row for row in summary.pass_k if row.level == level]
    k = max((row.k for row in rates), default=1)
    plotted = {point.agent for point in summary.pareto if point.level == level}
    heat: dict[str, dict[str, TaskMean]] = defaultdict(dict)
    for row in summary.tasks:
        if row.level == level:
            heat[row.task][row.agent] = row
    return LevelView(
        level,
        compared,
        means=sorted(means, key=lambda row: (row.mean is None, -(row.mean or 0))),
        details={row.agent: row for row in summary.details if row.level == level},
        k=k,
        pass_k={row.agent: row for row in rates if row.k == k},
        lost=[row for row in summary.lost if row.level == level],
        ceiling=next((row for row in summary.ceilings if row.level == level), None),
        differences=[row for row in summary.differences if row.level == level],
        unplotted=[
            r.agent for r in means if compared.cells and r.episodes and r.agent not in plotted
        ],
        frontier=[row for row in summary.frontier if row.level == level],
        leaders=[row for row in summary.leaders if row.level == level],
        heat=dict(sorted(heat.items(), key=lambda item: (_ease(item[1]), item[0]))),
    )


def _ease(by_agent: dict[str, TaskMean]) -> float:
    means = [row.mean for row in by_agent.values() if row.mean is not None]
    return fmean(means) if means else float("inf")
