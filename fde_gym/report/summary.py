"""The figures of `summary.json`. Every table and plot shows these and computes none of its own."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from statistics import fmean

from fde_gym.graders.score import SOLVED_AT
from fde_gym.report.intervals import interval
from fde_gym.report.results import Entry, Results
from fde_gym.report.twins import (
    BlockedTask,
    HardPair,
    TwinRate,
    blocked_tasks,
    hard_pairs,
    twin_rates,
)

# Finer differences are rounding noise, which must decide neither a frontier nor a solved task.
DIGITS = 10

Tasks = dict[str, list[Entry]]


@dataclass(frozen=True)
class LevelMean:
    agent: str
    level: str
    mean: float | None
    ci_low: float | None
    ci_high: float | None
    episodes: int
    """Those that were graded. Errors are counted beside them, and never enter a mean."""
    errors: int
    solved: int
    """A count of tasks."""


@dataclass(frozen=True)
class ParetoPoint:
    agent: str
    level: str
    interactions: float
    score: float
    credit: float
    on_frontier: bool


@dataclass(frozen=True)
class Summary:
    levels: list[LevelMean]
    decay: list[LevelMean]
    pareto: list[ParetoPoint]
    blocked: list[BlockedTask]
    twins: list[TwinRate]
    hard_pairs: list[HardPair]


def summarise(results: Results) -> Summary:
    cells = group(results)
    levels, decay = [], []
    for agent, by_level in cells.items():
        common = set.intersection(*(set(graded(tasks)) for tasks in by_level.values()))
        for level, tasks in by_level.items():
            shared = {task: entries for task, entries in tasks.items() if task in common}
            levels.append(_level_mean(agent, level, tasks, results.cost_scale))
            decay.append(_level_mean(agent, level, shared, results.cost_scale))
    return Summary(
        levels,
        decay,
        _pareto(cells),
        blocked_tasks(results),
        twin_rates(results),
        hard_pairs(results),
    )


def group(results: Results) -> dict[str, dict[str, Tasks]]:
    """The entries by agent, level and task, in an order that no worker's speed affects."""
    cells: dict[str, dict[str, Tasks]] = {agent: {} for agent in results.agents}
    for entry in sorted(results.entries, key=lambda entry: (entry.level, entry.task)):
        cells[entry.agent].setdefault(entry.level, defaultdict(list))[entry.task].append(entry)
    return cells


def graded(tasks: Tasks) -> Tasks:
    kept = {task: [e for e in entries if e.error is None] for task, entries in tasks.items()}
    return {task: entries for task, entries in kept.items() if entries}


def _task_means(tasks: Tasks, measure: Callable[[Entry], float | None]) -> dict[str, float]:
    return {task: fmean(measure(e) or 0 for e in entries) for task, entries in tasks.items()}


def _mean(values: Iterable[float]) -> float:
    return round(fmean(values), DIGITS) + 0.0  # Adding zero turns -0.0 into 0.0.


def _level_mean(agent: str, level: str, tasks: Tasks, cost_scale: float) -> LevelMean:
    scored = graded(tasks)
    means = _task_means(scored, lambda entry: entry.score)
    bounds = interval(means)
    episodes = sum(map(len, scored.values()))
    return LevelMean(
        agent,
        level,
        mean=_mean(means.values()) if means else None,
        ci_low=round(bounds[0], DIGITS) if bounds else None,
        ci_high=round(bounds[1], DIGITS) if bounds else None,
        episodes=episodes,
        errors=sum(map(len, tasks.values())) - episodes,
        solved=sum(_is_solved(entries, cost_scale) for entries in scored.values()),
    )


def _is_solved(entries: list[Entry], cost_scale: float) -> bool:
    """Like an episode's `solved`, this is judged at unscaled prices."""
    if cost_scale == 0:
        # The unscaled cost cannot be recovered, so only the episodes' own verdicts are left.
        return all(entry.solved for entry in entries)
    unscaled = _mean((e.score or 0) + (e.cost or 0) * (1 - 1 / cost_scale) for e in entries)
    return unscaled >= SOLVED_AT and not any(entry.incidents for entry in entries)


def _pareto(cells: dict[str, dict[str, Tasks]]) -> list[ParetoPoint]:
    means = {
        (agent, level): (
            _mean(_task_means(scored, lambda entry: entry.interactions).values()),
            _mean(_task_means(scored, lambda entry: entry.score).values()),
            _mean(_task_means(scored, lambda entry: entry.credit).values()),
        )
        for agent, by_level in cells.items()
        for level, tasks in by_level.items()
        if (scored := graded(tasks))
    }
    points = []
    for (agent, level), (interactions, score, credit) in means.items():
        rivals = {(x, y) for (_, at), (x, y, _) in means.items() if at == level}
        beaten = any(x <= interactions and y >= score for x, y in rivals - {(interactions, score)})
        points.append(ParetoPoint(agent, level, interactions, score, credit, not beaten))
    return points
