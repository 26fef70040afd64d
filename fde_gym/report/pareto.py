"""Interactions against score or credit, with the Pareto frontier. Each level has a panel."""

from dataclasses import dataclass

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from fde_gym.report.figures import BLUE, GREY, VERMILION, panels, shortened
from fde_gym.report.labels import Point, label_points
from fde_gym.report.results import Results
from fde_gym.report.summary import Summary
from fde_gym.report.wording import agent_name, interaction_kinds, level_name

CAPTION = (
    "Over the cells that every agent finished. Blue circles, joined: the Pareto frontier, where no "
    "rival earns as much with fewer interactions, or more with as few. Orange diamonds: the rest. "
    "Points that overlap share a label."
)


@dataclass(frozen=True)
class _Mark:
    agent: str
    level: str
    place: Point
    on_frontier: bool
    knee: bool = False


def draw_pareto(summary: Summary, results: Results) -> Figure:
    marks = [
        _Mark(p.agent, p.level, (p.interactions, p.score), p.on_frontier) for p in summary.pareto
    ]
    return _draw(marks, "score", summary, results)


def draw_credit_pareto(summary: Summary, results: Results) -> Figure:
    knees = {(agent, step.level): step.knee for step in summary.frontier for agent in step.agents}
    marks = [
        _Mark(*key, (p.interactions, p.credit), key in knees, knees.get(key, False))
        for p in summary.pareto
        for key in [(p.agent, p.level)]
        if p.credit is not None
    ]
    return _draw(marks, "credit", summary, results)


def _draw(marks: list[_Mark], measure: str, summary: Summary, results: Results) -> Figure:
    compared = summary.compared[::-1]
    # A crowd needs room for its names.
    columns = 2 if len(compared) > 1 and len(results.agents) <= 12 else 1
    height = 3.9 if columns == 2 else max(5.5, 0.2 * len(results.agents))
    caption = CAPTION + " A ring marks the knee." * any(mark.knee for mark in marks)
    if 0 < len(results.scripted) < len(results.agents):
        caption += " Scripted agents stay off a frontier that has models."
    title = f"What asking buys: {measure} against interactions"
    figure, grid = panels(len(compared), columns, height, title, caption, results)
    most = max([1, *(mark.place[0] for mark in marks)])
    ticks = MaxNLocator(7, integer=True, steps=[1, 2, 5, 10]).tick_values(0, most)
    values = [0, 1, *(mark.place[1] for mark in marks)]
    margin = 0.12 * (max(values) - min(values))
    by_level = [[mark for mark in marks if mark.level == one.level] for one in compared]
    for axes, one, own in zip(grid, compared, by_level, strict=True):
        axes.set_title(shortened(level_name(one.level), 40))
        axes.set_xlabel(f"Mean interactions ({interaction_kinds(results)})")
        axes.set_ylabel(f"Mean {measure}")
        # Agents that never ask crowd together at zero, and their names need the room to its left.
        axes.set_xlim(-0.12 * columns * most, 1.08 * most)
        axes.set_ylim(min(values) - margin, max(values) + margin)
        axes.set_xticks([tick for tick in ticks if tick <= 1.08 * most])
        if not own:
            why = f"interactions or {measure} unknown" if one.cells else "no cell that all finished"
            axes.text(0.5, 0.5, why, transform=axes.transAxes, ha="center", color=GREY)
        _scatter(axes, own)
    figure.draw_without_rendering()
    figure.set_layout_engine("none")
    for axes, own in zip(grid, by_level, strict=True):
        named = [(shortened(agent_name(mark.agent, results)), mark.place) for mark in own]
        label_points(axes, named, _frontier(own))
    return figure


def _frontier(marks: list[_Mark]) -> list[Point]:
    return sorted({mark.place for mark in marks if mark.on_frontier})


def _scatter(axes: Axes, marks: list[_Mark]) -> None:
    if rest := [mark.place for mark in marks if not mark.on_frontier]:
        axes.plot(*zip(*rest, strict=True), "D", color=VERMILION, mfc="white", mew=1.6, ms=6)
    if frontier := _frontier(marks):
        axes.plot(*zip(*frontier, strict=True), "o-", color=BLUE, mec="white", lw=1.8, ms=9)
    for knee in {mark.place for mark in marks if mark.knee}:
        axes.plot(*knee, "o", color=BLUE, mfc="none", mew=1.4, ms=14)
