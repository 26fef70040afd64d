"""The decay curves. Each agent has a panel, so curves that coincide cannot hide each other."""

import math
import textwrap

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from fde_gym.report.figures import BLUE, FAINT, GREY, panels, shortened
from fde_gym.report.results import Results
from fde_gym.report.summary import LevelMean, Summary
from fde_gym.report.wording import LEVEL_MEANINGS, agent_name, number, printable

MAX_COLUMNS = 5


def draw_decay(summary: Summary, results: Results) -> Figure:
    levels = results.levels
    curves = {
        agent: [row for row in summary.decay if row.agent == agent and row.mean is not None]
        for agent in results.agents
    }
    rows = math.ceil(len(curves) / MAX_COLUMNS)
    columns = math.ceil(len(curves) / rows)
    key = "; ".join(f"{x}: {LEVEL_MEANINGS[x]}" for x in levels if x in LEVEL_MEANINGS)
    caption = (
        f"{key}. Means over the tasks that an agent played at every level. Bars: 95% intervals, "
        "cut at the panel's edge. Grey: the other agents."
    ).removeprefix(". ")
    title = "Score by level, as the brief says less" if key else "Score by level"
    figure, grid = panels(len(curves), columns, 2.7 if rows > 1 else 3.8, title, caption, results)
    means = [row.mean for row in summary.decay if row.mean is not None]
    low, high = min([0, *means]), max([1, *means])
    names = [shortened(printable(level), 20) for level in levels]
    for place, (axes, agent) in enumerate(zip(grid, curves, strict=True)):
        name = shortened(agent_name(agent, results))
        axes.set_title(textwrap.fill(name, 70 // columns), size=11)
        axes.set_xticks(range(len(levels)), names)
        if max(map(len, names)) * len(levels) * columns > 80:
            axes.set_xticklabels(names, rotation=35, ha="right", rotation_mode="anchor")
        axes.set_xlim(-0.5, len(levels) - 0.5)
        axes.set_ylim(low - 0.1 * (high - low), high + 0.1 * (high - low))
        axes.yaxis.set_major_locator(MaxNLocator(4, steps=[1, 2, 5, 10]))
        axes.tick_params(labelleft=place % columns == 0)
        if place % columns == 0:
            axes.set_ylabel("Mean score")
        if place + columns >= len(curves):
            axes.set_xlabel("Level")
        for other, curve in curves.items():
            if other != agent and curves[agent]:
                axes.plot(*_line(curve, levels), color=FAINT, linewidth=0.9, marker=".", ms=3)
        _highlight(axes, curves[agent], levels)
    return figure


def _line(curve: list[LevelMean], levels: list[str]) -> tuple[list[int], list[float]]:
    return [levels.index(row.level) for row in curve], [row.mean or 0 for row in curve]


def _highlight(axes: Axes, curve: list[LevelMean], levels: list[str]) -> None:
    if not curve:
        text = "no task graded\nat every level"
        axes.text(0.5, 0.5, text, transform=axes.transAxes, ha="center", va="center", color=GREY)
    axes.plot(*_line(curve, levels), color=BLUE, linewidth=2.2, marker="o", markersize=6)
    # The values stand in a band of their own above the curves, where no line can cross them.
    bottom, top = axes.get_ylim()
    axes.set_ylim(bottom, top + 0.14 * (top - bottom))
    axes.spines["left"].set_bounds(bottom, top)
    axes.set_yticks([tick for tick in axes.get_yticks() if bottom <= tick <= top])
    for row in curve:
        x = levels.index(row.level)
        if row.ci_low is not None and row.ci_high is not None:
            axes.vlines(x, row.ci_low, min(row.ci_high, top), color=BLUE, linewidth=5, alpha=0.3)
        place = axes.get_xaxis_transform()
        axes.text(
            x, 0.98, number(row.mean), transform=place, ha="center", va="top", size=10, c=BLUE
        )
