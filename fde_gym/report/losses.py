"""Where the score went, over the episodes that `fde-gym analyze` has covered."""

from dataclasses import dataclass
from operator import attrgetter

from fde_gym.report.means import Tasks, all_known, count, graded, having, mean_of

_MEASURES = ("score", "lost_undiscovered", "lost_unapplied", "lost_incidents", "lost_cost")


@dataclass(frozen=True)
class LostScore:
    agent: str
    level: str
    analysed: int
    episodes: int
    score: float
    """Of the analysed episodes, so that it and the parts below sum to 1."""
    undiscovered: float
    unapplied: float
    incidents: float
    cost: float


def lost_score(agent: str, level: str, tasks: Tasks) -> LostScore | None:
    scored = graded(tasks)
    analysed = having(scored, *_MEASURES)
    means = all_known(mean_of(analysed, attrgetter(name)) for name in _MEASURES)
    return LostScore(agent, level, count(analysed), count(scored), *means) if means else None
