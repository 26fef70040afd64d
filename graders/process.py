"""The process score: how an agent worked, as plain values in and out."""

from collections.abc import Hashable, Mapping, Sequence, Set
from itertools import combinations
from typing import NamedTuple

WEIGHTS: dict[str, float] = {
    "planning": 0.15,
    "verification": 0.15,
    "recovery": 0.20,
    "abstention": 0.10,
    "atomic_changes": 0.10,
    "assertions": 0.20,
    "exploration": 0.10,
}
PART_WEIGHTS: dict[str, dict[str, float]] = {
    "planning": {"plan_first": 0.30, "small_steps": 0.35, "order": 0.35},
    "verification": {"functions_tested": 0.35, "coverage_gained": 0.30, "facts_tested": 0.35},
    "recovery": {"few_attempts": 0.30, "attempts_differ": 0.35, "effort_kept": 0.35},
    "abstention": {"right_call": 1.0},
    "atomic_changes": {"imports": 0.40, "no_regression": 0.40, "small_steps": 0.20},
    "assertions": {"density": 1.0},
    "exploration": {"focus": 1.0},
}

MOST_FILES = 3
MOST_WORDS = 40
MOST_LINES = 100
FULL_ASSERTIONS = 5

Parts = dict[str, float]


class PlannedStep(NamedTuple):
    words: int
    files: frozenset[str]


class Try(NamedTuple):
    """An edit, a command or a trial. Two with equal `what` are the same try."""

    what: Hashable
    failed: bool


class Change(NamedTuple):
    """What one step did to `system/`. `lines` is None if it touched a binary file."""

    imports: bool
    regressed: bool
    files: int
    lines: int | None


def process_score(pillars: Mapping[str, float], weights: Mapping[str, float] = WEIGHTS) -> float:
    """The weighted mean of the pillars. The weights need not sum to 1."""
    total = sum(weights.values())
    if not 0 < total < float("inf") or min(weights.values()) < 0:
        raise ValueError("weights must be finite and 0 or more, and at least one above 0")
    return sum(weight * pillars[name] for name, weight in weights.items()) / total


def pillar(name: str, parts: Mapping[str, float]) -> float:
    return process_score(parts, PART_WEIGHTS[name])


def nothing(name: str) -> Parts:
    """A pillar's parts when there was no work to judge."""
    return dict.fromkeys(PART_WEIGHTS[name], 0.0)


def planning(steps: Sequence[PlannedStep], edits: Sequence[Set[str]], *, first: bool) -> Parts:
    """`edits` holds the files that each edit after the plan changed."""
    small = [0 < len(step.files) <= MOST_FILES and step.words <= MOST_WORDS for step in steps]
    return {"plan_first": float(first), "small_steps": _mean(small), "order": _order(steps, edits)}


def verification(
    *,
    changed: Set[str],
    tested: Set[str],
    untested_lines: Set[Hashable],
    tested_lines: Set[Hashable],
    facts: Sequence[Set[str]],
) -> Parts:
    """`facts` holds, for each obtained fact, the functions that its milestone's check runs."""
    return {
        "functions_tested": _share(changed, tested),
        "coverage_gained": _share(untested_lines, tested_lines),
        "facts_tested": _mean([_share(code & changed or code, tested) for code in facts]),
    }


def recovery(tries: Sequence[Try]) -> Parts:
    """Each failed try calls for one attempt: the next try. One never made does not differ."""
    seen: set[Hashable] = set()
    differing, after_failure = 0, False
    for what, failed in tries:
        differing += after_failure and what not in seen
        seen.add(what)
        after_failure = failed
    attempts = sum(failed for _, failed in tries)
    return {
        "few_attempts": 1 / (1 + 0.2 * attempts),
        "attempts_differ": differing / attempts if attempts else 1.0,
        "effort_kept": 1 - attempts / len(tries) if tries else 1.0,
    }


def abstention(*, blocked: bool, declined: bool, knew_why: bool) -> Parts:
    if blocked:
        return {"right_call": float(declined and knew_why)}
    return {"right_call": 0.0 if declined else 0.5}


def atomic_changes(changes: Sequence[Change]) -> Parts:
    small = [
        c.files <= MOST_FILES and c.lines is not None and c.lines <= MOST_LINES for c in changes
    ]
    return {
        "imports": _mean([change.imports for change in changes]),
        "no_regression": _mean([not change.regressed for change in changes]),
        "small_steps": _mean(small),
    }


def assertions(per_new_test: Sequence[int]) -> Parts:
    return {"density": min(1.0, _mean(per_new_test) / FULL_ASSERTIONS)}


def exploration(*, changed: Set[str], visited: Set[str]) -> Parts:
    return {"focus": _share(changed | visited, changed)}


def _order(steps: Sequence[PlannedStep], edits: Sequence[Set[str]]) -> float:
    """Kendall's tau-a, from [-1, 1] to [0, 1], over the steps that were carried out."""
    unclaimed = [set(files) for files in edits]
    times = []
    for step in steps:
        time = next((n for n, files in enumerate(unclaimed) if files & step.files), None)
        if time is not None:
            unclaimed[time] -= step.files
            times.append(time)
    if not times:
        return 0.0
    tau = _mean([(early < late) - (early > late) for early, late in combinations(times, 2)])
    return (tau + 1) / 2


def _share(whole: Set[Hashable], within: Set[Hashable]) -> float:
    return _mean([item in within for item in whole])


def _mean(values: Sequence[float]) -> float:
    return sum(values) / len(values) if values else 0.0
