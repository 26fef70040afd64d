"""How each agent worked, and how that goes with its score."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from operator import attrgetter
from statistics import correlation

from fde_gym.graders.process import WEIGHTS, process_score
from fde_gym.report.means import Tasks, count, episodes, graded, having, mean_of, rounded

# Any two points lie on a line.
MIN_POINTS = 3

Point = tuple[float, float]


@dataclass(frozen=True)
class ProcessMean:
    agent: str
    level: str
    analysed: int
    episodes: int
    score: float
    """Of the analysed episodes, so that it can stand beside `process`."""
    process: float
    planning: float
    verification: float
    recovery: float
    abstention: float
    atomic_changes: float
    assertions: float
    exploration: float
    correlation: float | None
    """Of process and score, over this agent's episodes."""


def with_process(tasks: Tasks) -> Tasks:
    return having(graded(tasks), *WEIGHTS)


def score_and_pillars(analysed: Tasks) -> dict[str, float]:
    """The mean of each. The entries are those of `with_process`."""
    means = {name: mean_of(analysed, attrgetter(name)) for name in ("score", *WEIGHTS)}
    return {name: value for name, value in means.items() if value is not None}


def episode_points(analysed: Tasks, weights: Mapping[str, float]) -> list[Point]:
    """Each episode's process score and score."""
    return [
        (process_score({name: getattr(e, name) for name in weights}, weights), e.score or 0)
        for e in episodes(analysed)
    ]


def process_mean(
    agent: str, level: str, tasks: Tasks, weights: Mapping[str, float]
) -> ProcessMean | None:
    if not (analysed := with_process(tasks)):
        return None
    means = score_and_pillars(analysed)
    return ProcessMean(
        agent,
        level,
        analysed=count(analysed),
        episodes=count(graded(tasks)),
        process=rounded(process_score(means, weights)),
        correlation=pearson(episode_points(analysed, weights)),
        **means,
    )


def pearson(points: Iterable[Point]) -> float | None:
    """None with too few points, or where either side varies by no more than rounding noise."""
    listed = list(points)
    xs, ys = [x for x, _ in listed], [y for _, y in listed]
    if len(listed) < MIN_POINTS or not all(rounded(max(side) - min(side)) for side in (xs, ys)):
        return None
    return rounded(correlation(xs, ys))
