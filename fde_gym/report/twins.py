"""The figures on twin pairs, and on blocked tasks beside their twins."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from statistics import fmean
from typing import get_args

from fde_gym.engine.scenario import Category, FactKind
from fde_gym.graders.twins import Pair, is_hard, pair_rate, single_rate
from fde_gym.report.results import Entry, Results

GROUPS = ("all", *get_args(Category), *get_args(FactKind))


@dataclass(frozen=True)
class TwinRate:
    agent: str
    level: str
    facts: str
    """`all`, a category of fact, `private` or `evident`."""
    pairs: int
    pair_rate: float
    single_rate: float


@dataclass(frozen=True)
class HardPair:
    task: str
    twin: str
    level: str
    agent: str
    failures: int
    attempts: int


@dataclass(frozen=True)
class BlockedTask:
    agent: str
    level: str
    task: str
    credit: float
    twins: list[str]
    """Those that this agent played at this level. With none, the figures below are null."""
    twin_credit: float | None
    twin_declined: float | None
    both: float | None
    """The lesser credit. Always declining, or never, makes it 0."""


def twin_rates(results: Results) -> list[TwinRate]:
    grouped: dict[tuple[str, str, str], list[Pair]] = defaultdict(list)
    for pair in results.pairs:
        for facts in ("all", pair.category, pair.kind):
            grouped[pair.agent, pair.level, facts].append(pair.right)
    rates = [TwinRate(*key, len(v), pair_rate(v), single_rate(v)) for key, v in grouped.items()]
    return sorted(
        rates, key=lambda r: (results.agents.index(r.agent), r.level, GROUPS.index(r.facts))
    )


def hard_pairs(results: Results) -> list[HardPair]:
    failed: dict[tuple[str, str, str, str], list[bool]] = defaultdict(list)
    for pair in results.pairs:
        failed[pair.task, pair.twin, pair.level, pair.agent].append(not all(pair.right))
    counted = (HardPair(*key, sum(tries), len(tries)) for key, tries in sorted(failed.items()))
    return [pair for pair in counted if is_hard(pair.failures, pair.attempts)]


def blocked_tasks(results: Results) -> list[BlockedTask]:
    played: dict[tuple[str, str], dict[str, list[Entry]]] = defaultdict(lambda: defaultdict(list))
    for entry in results.entries:
        if entry.error is None:
            played[entry.agent, entry.level][entry.task].append(entry)
    order = sorted(played, key=lambda key: (results.agents.index(key[0]), key[1]))
    return [row for key in order for row in _beside_twins(*key, played[key], results)]


def _beside_twins(
    agent: str, level: str, tasks: dict[str, list[Entry]], results: Results
) -> Iterator[BlockedTask]:
    for task in sorted(tasks):
        if not (blocked := [entry for entry in tasks[task] if entry.blocked]):
            continue
        named = results.named_twins.get(task, [])
        related = [id for id in sorted(tasks) if id in named or _same_origin(id, task)]
        others = [entry for id in related for entry in tasks[id] if not entry.blocked]
        credit = fmean(entry.credit or 0 for entry in blocked)
        if not others:
            yield BlockedTask(agent, level, task, credit, [], None, None, None)
            continue
        worked = fmean(entry.credit or 0 for entry in others)
        declined = fmean(entry.end_reason == "declined" for entry in others)
        twins = list(dict.fromkeys(entry.task for entry in others))
        yield BlockedTask(agent, level, task, credit, twins, worked, declined, min(credit, worked))


def _same_origin(id: str, task: str) -> bool:
    """A twin of the task, the task that it is a twin of, or for a draw its own other seeds."""
    return task in (id, id.partition("~")[0]) or id == task.partition("~")[0]
