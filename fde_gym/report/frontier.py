"""What interactions buy: the Pareto frontiers, their exchange rates, and who leads at a price."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from fde_gym.report.comparisons import Contest
from fde_gym.report.means import mean, mean_of, rounded
from fde_gym.report.results import Results

Point = tuple[float, float]


@dataclass(frozen=True)
class ParetoPoint:
    agent: str
    level: str
    interactions: float
    score: float
    credit: float | None
    on_frontier: bool
    """Of score. Credit has a frontier of its own."""


@dataclass(frozen=True)
class FrontierStep:
    level: str
    agents: list[str]
    interactions: float
    credit: float
    exchange_rate: float | None
    """Credit gained for each extra interaction since the step before."""
    knee: bool


@dataclass(frozen=True)
class Leader:
    """Who scores most while prices are between these multiples of the run's."""

    level: str
    agents: list[str]
    price_from: float
    price_to: float | None


def pareto_points(contest: Contest, results: Results) -> list[ParetoPoint]:
    """An agent whose interactions are unknown has no point."""
    places = {
        agent: (interactions, mean(contest.scores[agent].values()))
        for agent, tasks in contest.played.items()
        if (interactions := mean_of(tasks, results.interactions)) is not None
    }
    best = _unbeaten(place for agent, place in places.items() if agent in contest.contenders)
    return [
        ParetoPoint(
            agent,
            contest.compared.level,
            *place,
            credit=mean_of(contest.played[agent], lambda entry: entry.credit),
            on_frontier=agent in contest.contenders and place in best,
        )
        for agent, place in places.items()
    ]


def credit_frontier(points: list[ParetoPoint]) -> Iterator[FrontierStep]:
    """Of one level's contenders, from the fewest interactions to the most."""
    places = {p.agent: (p.interactions, p.credit) for p in points if p.credit is not None}
    line = _unbeaten(places.values())
    knee = _knee(line)
    for index, place in enumerate(line):
        agents = [agent for agent in places if places[agent] == place]
        rate = rounded(_slope(line[index - 1], place)) if index else None
        yield FrontierStep(points[0].level, agents, *place, rate, place == knee)


def leaders(points: list[ParetoPoint]) -> Iterator[Leader]:
    """At m times the prices a score is credit - m * cost. This walks the top of those lines."""
    lines = {
        p.agent: (rounded(p.credit - p.score), p.credit) for p in points if p.credit is not None
    }
    line = _unbeaten(lines.values())
    price = 0.0
    while line:
        top = line.pop()
        # Of those that overtake at the same price, the cheapest stays ahead from there on.
        crossings = [(rounded(_slope(other, top)), index) for index, other in enumerate(line)]
        until, heir = min(crossings, default=(None, 0))
        agents = [agent for agent in lines if lines[agent] == top]
        yield Leader(points[0].level, agents, price, until)
        if until is not None:
            price, line = until, line[: heir + 1]


def _unbeaten(places: Iterable[Point]) -> list[Point]:
    """Left to right, those that gain more than every place that spends as little or less."""
    line: list[Point] = []
    for place in sorted(places, key=lambda place: (place[0], -place[1])):
        if not line or place[1] > line[-1][1]:
            line.append(place)
    return line


def _slope(left: Point, right: Point) -> float:
    return (right[1] - left[1]) / (right[0] - left[0])


def _knee(line: list[Point]) -> Point | None:
    """The point furthest above the chord between the ends, whatever the scale of either axis."""
    if len(line) < 3:
        return None
    (left, bottom), slope = line[0], _slope(line[0], line[-1])
    heights = {(x, y): rounded(y - bottom - slope * (x - left)) for x, y in line[1:-1]}
    knee = max(heights, key=lambda place: heights[place])
    return knee if heights[knee] > 0 else None
