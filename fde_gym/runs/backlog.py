"""What a folder already holds of a plan, and what is left to play."""

from collections.abc import Iterator
from pathlib import Path

from fde_gym.engine.errors import UsageError
from fde_gym.runs.budget import Budget
from fde_gym.runs.plan import Plan
from fde_gym.runs.records import Cell, Row
from fde_gym.runs.store import HEADER, RESULTS, Run, refuse_taken


class Backlog:
    """Reads the folder and writes nothing. It refuses a plan that may not join the run there."""

    def __init__(self, plan: Plan, folder: Path, max_usd: float | None = None) -> None:
        self._plan = plan
        free = [label for label, agent in plan.header.agents.items() if agent.scripted]
        self.budget = Budget(max_usd, free)
        self._graded: set[str] = set()
        self._failed: dict[str, Row] = {}
        for row in _earlier_rows(plan, folder):
            self.budget.count(row)
            if row.result:
                self._graded.add(row.default_id)
            else:
                self._failed[row.default_id] = row
        self.done = self.retries = 0
        for id in (cell.default_id for cell in plan) if self._graded or self._failed else ():
            self.done += id in self._graded
            self.retries += id in self._failed and id not in self._graded

    def __len__(self) -> int:
        return len(self._plan) - self.done

    def __iter__(self) -> Iterator[Cell]:
        return (cell for cell in self._plan if cell.default_id not in self._graded)

    def numbered(self, row: Row) -> Row:
        """The row, as the successor of its episode's failed attempt if there was one."""
        failed = self._failed.get(row.default_id)
        return row.after(failed) if failed else row


def _earlier_rows(plan: Plan, folder: Path) -> Iterator[Row]:
    if not (folder / HEADER).exists():
        refuse_taken(folder)
        return
    run = Run.open(folder)
    if conflict := run.header.conflict_with(plan.header):
        raise UsageError(
            f"cannot add to the run in {folder}: {conflict}; go back to the run's settings, or "
            "give --out another folder"
        )
    if (folder / RESULTS).exists():  # A run can be killed between its first two files.
        yield from run.rows()
