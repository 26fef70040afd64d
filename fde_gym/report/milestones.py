"""How far each agent got through the milestones, over the episodes analysed for them."""

from dataclasses import dataclass
from operator import attrgetter

from fde_gym.report.means import Tasks, count, graded, having, mean_of


@dataclass(frozen=True)
class MilestoneMean:
    agent: str
    level: str
    analysed: int
    episodes: int
    coverage: float | None
    regressions: float | None
    unmended: float | None
    planned: int
    """The analysed episodes that have a plan. The two shares below are over these."""
    plan_nodes: float | None
    plan_edges: float | None


def milestone_mean(agent: str, level: str, tasks: Tasks) -> MilestoneMean | None:
    scored = graded(tasks)
    analysed = having(scored, "coverage")
    if not analysed:
        return None
    means = {
        name: mean_of(having(analysed, name), attrgetter(name))
        for name in ("coverage", "regressions", "unmended", "plan_nodes", "plan_edges")
    }
    planned = count(having(analysed, "plan_nodes"))
    return MilestoneMean(agent, level, count(analysed), count(scored), planned=planned, **means)
