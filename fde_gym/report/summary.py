"""The figures of `summary.json`. Every table and plot shows these and computes none of its own."""

from dataclasses import dataclass

from fde_gym.graders.score import SOLVED_AT
from fde_gym.report.comparisons import Ceiling, Compared, Difference, ceiling, contests, differences
from fde_gym.report.details import Details, PassK, TaskMean, details, pass_k, task_rows
from fde_gym.report.frontier import (
    FrontierStep,
    Leader,
    ParetoPoint,
    credit_frontier,
    leaders,
    pareto_points,
)
from fde_gym.report.intervals import estimate
from fde_gym.report.losses import LostScore, lost_score
from fde_gym.report.means import Tasks, count, graded, group, mean, rounded, task_scores
from fde_gym.report.milestones import MilestoneMean, milestone_mean
from fde_gym.report.process import ProcessMean, process_mean
from fde_gym.report.process_ranking import ProcessRanking, RankingChange, rank_by_process
from fde_gym.report.results import Entry, Results
from fde_gym.report.twins import (
    BlockedTask,
    HardPair,
    TwinRate,
    blocked_tasks,
    hard_pairs,
    twin_rates,
)
from fde_gym.report.weights import Weight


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
class Summary:
    levels: list[LevelMean]
    decay: list[LevelMean]
    pareto: list[ParetoPoint]
    details: list[Details]
    pass_k: list[PassK]
    lost: list[LostScore]
    compared: list[Compared]
    differences: list[Difference]
    ceilings: list[Ceiling]
    frontier: list[FrontierStep]
    leaders: list[Leader]
    tasks: list[TaskMean]
    blocked: list[BlockedTask]
    twins: list[TwinRate]
    hard_pairs: list[HardPair]
    milestones: list[MilestoneMean]
    process: list[ProcessMean]
    weights: list[Weight]
    process_rankings: list[ProcessRanking]
    ranking_changes: list[RankingChange]


def summarise(results: Results) -> Summary:
    cells = group(results)
    played = [(agent, *item) for agent, by_level in cells.items() for item in by_level.items()]
    decay = []
    for agent, by_level in cells.items():
        common = set.intersection(*(set(graded(tasks)) for tasks in by_level.values()))
        for level, tasks in by_level.items():
            shared = {task: entries for task, entries in tasks.items() if task in common}
            decay.append(_level_mean(agent, level, shared, results.cost_scale))
    fair = contests(cells, results)
    points = [(contest, pareto_points(contest, results)) for contest in fair]
    rivals = [[p for p in level if p.agent in contest.contenders] for contest, level in points]
    weights = results.weights
    ranked = [one for level in results.levels if (one := rank_by_process(cells, level, weights))]
    return Summary(
        levels=[_level_mean(*place, results.cost_scale) for place in played],
        decay=decay,
        pareto=[point for _, level in points for point in level],
        details=[details(*place, results) for place in played],
        pass_k=[row for place in played for row in pass_k(*place)],
        lost=[row for place in played if (row := lost_score(*place))],
        compared=[contest.compared for contest in fair],
        differences=[row for contest in fair for row in differences(contest)],
        ceilings=[ceiling(contest) for contest in fair if contest.compared.cells],
        frontier=[step for level in rivals for step in credit_frontier(level)],
        # No multiple of a price of zero says what a real price would do.
        leaders=[row for level in rivals for row in leaders(level)] if results.cost_scale else [],
        tasks=[row for place in played for row in task_rows(*place)],
        blocked=blocked_tasks(results),
        twins=twin_rates(results),
        hard_pairs=hard_pairs(results),
        milestones=[reached for place in played if (reached := milestone_mean(*place))],
        process=[worked for place in played if (worked := process_mean(*place, weights))],
        weights=[Weight(pillar, rounded(weight)) for pillar, weight in weights.items()],
        process_rankings=[ranking for ranking, _ in ranked],
        ranking_changes=[change for _, changes in ranked for change in changes],
    )


def _level_mean(agent: str, level: str, tasks: Tasks, cost_scale: float) -> LevelMean:
    scored = graded(tasks)
    middle, low, high = estimate(task_scores(scored)) if scored else (None, None, None)
    return LevelMean(
        agent,
        level,
        mean=middle,
        ci_low=low,
        ci_high=high,
        episodes=count(scored),
        errors=count(tasks) - count(scored),
        solved=sum(_is_solved(entries, cost_scale) for entries in scored.values()),
    )


def _is_solved(entries: list[Entry], cost_scale: float) -> bool:
    """Like an episode's `solved`, this is judged at unscaled prices."""
    if cost_scale == 0:
        # The unscaled cost cannot be recovered, so only the episodes' own verdicts are left.
        return all(entry.solved for entry in entries)
    unscaled = mean((e.score or 0) + (e.cost or 0) * (1 - 1 / cost_scale) for e in entries)
    return unscaled >= SOLVED_AT and not any(entry.incidents for entry in entries)
