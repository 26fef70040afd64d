"""Interactions against score, with the Pareto frontier. Each level has a panel."""

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from fde_gym.report.figures import BLUE, GREY, VERMILION, panels, shortened
from fde_gym.report.labels import Point, label_points
from fde_gym.report.results import Results
from fde_gym.report.summary import ParetoPoint, Summary
from fde_gym.report.wording import LEVEL_MEANINGS, agent_name

TITLE = "What asking buys: score against interactions"
CAPTION = (
    "Blue circles, joined: the Pareto frontier, where no other agent scores as much with fewer "
    "interactions, or more with as few. Orange diamonds: the rest. Points that overlap share a "
    "label."
)


def draw_pareto(summary: Summary, results: Results) -> Figure:
    levels = sorted({row.level for row in summary.levels}, reverse=True)
    # A crowd needs room for its names.
    columns = 2 if len(levels) > 1 and len(results.agents) <= 12 else 1
    height = 3.9 if columns == 2 else max(5.5, 0.2 * len(results.agents))
    figure, grid = panels(len(levels), columns, height, TITLE, CAPTION, results)
    most = max([1, *(point.interactions for point in summary.pareto)])
    ticks = MaxNLocator(7, integer=True, steps=[1, 2, 5, 10]).tick_values(0, most)
    scores = [0, 1, *(point.score for point in summary.pareto)]
    margin = 0.12 * (max(scores) - min(scores))
    by_level = [[point for point in summary.pareto if point.level == level] for level in levels]
    for axes, level, points in zip(grid, levels, by_level, strict=True):
        axes.set_title(f"{level}: {LEVEL_MEANINGS[level]}" if level in LEVEL_MEANINGS else level)
        axes.set_xlabel("Mean interactions (messages, trials and waits)")
        axes.set_ylabel("Mean score")
        # Agents that never ask crowd together at zero, and their names need the room to its left.
        axes.set_xlim(-0.12 * columns * most, 1.08 * most)
        axes.set_ylim(min(scores) - margin, max(scores) + margin)
        axes.set_xticks([tick for tick in ticks if tick <= 1.08 * most])
        _scatter(axes, points)
    figure.draw_without_rendering()
    figure.set_layout_engine("none")
    for axes, points in zip(grid, by_level, strict=True):
        named = [(shortened(agent_name(p.agent, results)), _place(p)) for p in points]
        label_points(axes, named, _frontier(points))
    return figure


def _place(point: ParetoPoint) -> Point:
    return point.interactions, point.score


def _frontier(points: list[ParetoPoint]) -> list[Point]:
    return sorted({_place(point) for point in points if point.on_frontier})


def _scatter(axes: Axes, points: list[ParetoPoint]) -> None:
    if not points:
        axes.text(0.5, 0.5, "no episode graded", transform=axes.transAxes, ha="center", color=GREY)
    if rest := [_place(point) for point in points if not point.on_frontier]:
        axes.plot(*zip(*rest, strict=True), "D", color=VERMILION, mfc="white", mew=1.6, ms=6)
    if frontier := _frontier(points):
        axes.plot(*zip(*frontier, strict=True), "o-", color=BLUE, mec="white", lw=1.8, ms=9)
