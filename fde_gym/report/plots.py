"""The report's plots by file name, and why one may be impossible to draw."""

from functools import partial

from fde_gym.report.decay import draw_decay
from fde_gym.report.figures import notice, render
from fde_gym.report.lost_plot import draw_lost
from fde_gym.report.pareto import draw_credit_pareto, draw_pareto
from fde_gym.report.results import Results
from fde_gym.report.summary import Summary

PLOTS = {
    "decay": draw_decay,
    "lost": draw_lost,
    "pareto": draw_pareto,
    "pareto-credit": draw_credit_pareto,
}


def render_plot(name: str, summary: Summary, results: Results) -> dict[str, bytes]:
    """A plot that cannot be drawn still has its files, so none outlives an earlier report."""
    reason = why_not_drawn(name, summary)
    return render(partial(notice, reason) if reason else partial(PLOTS[name], summary, results))


def why_not_drawn(name: str, summary: Summary) -> str | None:
    if not any(row.episodes for row in summary.levels):
        return "Not drawn: no episode was graded."
    if name == "lost" and not summary.lost:
        return (
            "Not drawn: no episode has been analysed. It takes a run's own folder: run "
            "`fde-gym analyze` on it, and report it again."
        )
    if name.startswith("pareto") and not any(row.cells for row in summary.compared):
        return "Not drawn: there is no cell that every agent finished."
    if name.startswith("pareto") and not summary.pareto:
        return "Not drawn: the results do not give each episode's messages, trials or waits."
    if name == "pareto-credit" and all(point.credit is None for point in summary.pareto):
        return "The plot of credit is not drawn: the results do not give each episode's credit."
    return None
