"""Where the score went: a stacked bar for each agent, and a panel for each level."""

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import Patch

from fde_gym.report.figures import BLUE, GREY, INK, VERMILION, panels, shortened
from fde_gym.report.losses import LostScore
from fde_gym.report.results import Results
from fde_gym.report.summary import Summary
from fde_gym.report.wording import LOST_PARTS, agent_name, level_name, number

# Each part's fill, and the colour of the figure on it. Neighbours differ in lightness too.
COLOURS = {
    "undiscovered": (BLUE, "white"),
    "unapplied": ("#9fd3f2", INK),
    "incidents": (VERMILION, "white"),
    "cost": ("#c4c9cf", INK),
}


def draw_lost(summary: Summary, results: Results) -> Figure:
    levels = [x for x in results.levels[::-1] if any(row.level == x for row in summary.lost)]
    names = [shortened(agent_name(agent, results), 36) for agent in results.agents]
    columns = min(2, len(levels))
    caption = "A bar's length is 1 minus the mean score, so shorter is better."
    if any(row.analysed < row.episodes for row in summary.lost):
        caption += " Only the analysed episodes count."
    height = 0.28 * len(names) + 1.1
    figure, grid = panels(len(levels), columns, height, "Score lost, by cause", caption, results)
    longest = max([1, *(1 - row.score for row in summary.lost)])
    for place, (axes, level) in enumerate(zip(grid, levels, strict=True)):
        axes.set_title(shortened(level_name(level), 40))
        axes.set_yticks(range(len(names)), names, color=INK)
        axes.tick_params(labelleft=place % columns == 0, left=False)
        axes.set_xlim(0, 1.02 * longest)
        axes.set_ylim(len(names) - 0.4, -0.6)
        axes.set_xlabel("Score lost")
        rows = {row.agent: row for row in summary.lost if row.level == level}
        for y, agent in enumerate(results.agents):
            if agent in rows:
                _stack(axes, y, rows[agent], 0.06 * columns * longest)
            else:
                axes.text(0.01, y, "not analysed", va="center", color=GREY, size=9)
    key = [Patch(color=COLOURS[part][0], label=name) for part, name in LOST_PARTS.items()]
    figure.legend(handles=key, loc="upper right", ncols=4, frameon=False, fontsize=10)
    return figure


def _stack(axes: Axes, y: int, row: LostScore, room_for_text: float) -> None:
    spans, left = [], 0.0
    for part, (_, ink) in COLOURS.items():
        width = getattr(row, part)
        spans.append((left, width))
        if width >= room_for_text:
            middle = left + width / 2
            axes.text(
                middle, y, number(width), ha="center", va="center", c=ink, size=9, in_layout=False
            )
        left += width
    axes.broken_barh(spans, (y - 0.38, 0.76), facecolors=[fill for fill, _ in COLOURS.values()])
