"""Plays a plan under a progress bar, for `run` and `demo`."""

from pathlib import Path

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn
from rich.text import Text

from fde_gym.report.wording import counted, printable
from fde_gym.runs.plan import Plan
from fde_gym.runs.records import Row
from fde_gym.runs.runner import Executor, Runner, resumed

MAX_CAUSES_SHOWN = 10


def play_with_progress(plan: Plan, folder: Path, executor: Executor) -> int:
    """Returns the number of errors."""
    with resumed(plan, folder) as runner:
        show_progress(runner, executor)
    return runner.errors


def show_progress(runner: Runner, executor: Executor) -> None:
    """Each new cause of an error is shown as it happens."""
    columns = BarColumn(), MofNCompleteColumn(), TimeRemainingColumn(elapsed_when_finished=True)
    progress = Progress("Playing", *columns, "{task.description}", console=Console(stderr=True))
    bar = progress.add_task("", total=len(runner.backlog))
    causes: set[str] = set()

    def count(row: Row) -> None:
        if row.error is not None:
            progress.update(bar, description=counted(runner.errors, "error"))
            if row.error not in causes and len(causes) < MAX_CAUSES_SHOWN:
                causes.add(row.error)
                line = f"Error ({row.agent} on {row.task} at {row.level}): {row.error}"
                progress.console.print(Text(printable(line)), soft_wrap=True)
        progress.advance(bar)

    with progress:
        runner.play(executor, count)
