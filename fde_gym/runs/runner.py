"""Joins a plan, an executor and a folder."""

from collections.abc import Callable, Generator, Iterable
from contextlib import closing

from fde_gym.runs.job import Job
from fde_gym.runs.records import Cell, Row
from fde_gym.runs.store import Run

Executor = Callable[[Iterable[Job]], Generator[Row, None, None]]
"""Starts jobs in the order given, and yields exactly one row for each as it ends."""


def execute(
    run: Run,
    cells: Iterable[Cell],
    executor: Executor,
    on_row: Callable[[Row], None] = lambda row: None,
) -> None:
    """Plays the cells. Each row is on the disk before `on_row` hears of it, and none is kept."""
    header = run.header
    jobs = (
        Job(
            cell,
            header.agents[cell.agent],
            header.options,
            run.episode_folder(cell.default_id).absolute(),
        )
        for cell in cells
    )
    with closing(executor(jobs)) as rows:
        for row in rows:
            run.append(row)
            on_row(row)
