"""Replays a run's graded episodes in worker processes."""

import multiprocessing
from collections import defaultdict
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import TypeVar

from fde_gym.engine.errors import GymError, UsageError
from fde_gym.runs.records import Row
from fde_gym.runs.store import Run

Finding = TypeVar("Finding")


def in_batches(run: Run, work: Callable[[list[Row]], list[Finding]], workers: int) -> list[Finding]:
    """A batch is one task on one seed, so it shares its data and much of its work."""
    batches: dict[tuple[str, int], list[Row]] = defaultdict(list)
    for row in run.rows():
        if row.result:
            batches[row.task, row.seed].append(row)
    if not batches:
        raise UsageError(f"{run.folder} has no graded episode; play some with `fde-gym run`")
    if min(workers, len(batches)) == 1:
        return [finding for batch in batches.values() for finding in work(batch)]
    with ProcessPoolExecutor(workers, multiprocessing.get_context("spawn")) as pool:
        try:
            return [finding for found in pool.map(work, batches.values()) for finding in found]
        except BrokenProcessPool:
            raise GymError("a worker process died, and nothing was written; try again") from None
        finally:
            pool.shutdown(cancel_futures=True)
