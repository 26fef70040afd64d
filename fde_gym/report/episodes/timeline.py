"""Lays an episode's milestones out in time: a column for each recorded state."""

from dataclasses import dataclass
from itertools import groupby

from fde_gym.analysis.records import Milestones, MilestoneState

MARKS = {"passed": "✓", "ready": "○", "waiting": "·", "regressed": "✗"}
MAX_UNMERGED = 30
MAX_COLUMNS = 200


@dataclass(frozen=True)
class Column:
    first: int
    last: int
    """The step of the last state, where several that are alike share the column."""
    statuses: list[str]
    """A key of `MARKS` for each milestone."""


@dataclass(frozen=True)
class Timeline:
    columns: list[Column]
    merged: bool
    left_out: int
    """Columns cut from the middle."""


def timeline(milestones: Milestones) -> Timeline:
    columns = [
        Column(state.step, state.step, [_status(name, state) for name in milestones.titles])
        for state in milestones.states
    ]
    if len(columns) > MAX_UNMERGED:
        runs = [list(run) for _, run in groupby(columns, key=lambda column: column.statuses)]
        columns = [Column(run[0].first, run[-1].last, run[0].statuses) for run in runs]
    merged = len(columns) < len(milestones.states)
    left_out = max(len(columns) - MAX_COLUMNS, 0)
    del columns[MAX_COLUMNS // 2 : MAX_COLUMNS // 2 + left_out]
    return Timeline(columns, merged, left_out)


def _status(name: str, state: MilestoneState) -> str:
    # A milestone that has just regressed may be ready too.
    if name in state.regressed:
        return "regressed"
    if name in state.passed:
        return "passed"
    return "ready" if name in state.ready else "waiting"
