"""Plays jobs in local worker processes.

The standard pools do not serve here: when a worker dies, one hangs and the other fails every job in
flight. A pipe for each worker tells which job was lost, and ends the worker if its parent dies.
"""

import multiprocessing
import os
import signal
import tempfile
import time
from collections.abc import Generator, Iterable
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from multiprocessing.connection import Connection, wait
from pathlib import Path

from fde_gym.engine.errors import UsageError
from fde_gym.runs.job import Job
from fde_gym.runs.records import Row
from fde_gym.sandbox import SandboxError, remove_tree

GRACE_SECONDS = 5


@dataclass(frozen=True)
class LocalWorkers:
    """An executor. It draws a job only when a worker is free, so its memory stays flat."""

    count: int

    def __post_init__(self) -> None:
        if self.count < 1:
            raise UsageError(f"--workers is {self.count}; give 1 or more")

    def __call__(self, jobs: Iterable[Job]) -> Generator[Row, None, None]:
        pending = iter(jobs)
        workers: list[_Worker] = []
        try:
            for first in islice(pending, self.count):
                workers.append(_Worker(first))
            while workers:
                ready = wait([worker.pipe for worker in workers])
                for worker in [worker for worker in workers if worker.pipe in ready]:
                    yield worker.collect()
                    job = next(pending, None)
                    if job and worker.process.is_alive():
                        worker.give(job)
                        continue
                    workers.remove(worker)
                    worker.close()
                    if job:
                        workers.append(_Worker(job))
        finally:
            for worker in workers:
                worker.process.terminate()
            for worker in workers:
                worker.close()


def usable_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


class _Worker:
    def __init__(self, job: Job) -> None:
        # Forking would copy the locks of the parent's threads, the progress bar's among them.
        context = multiprocessing.get_context("spawn")
        # The parent owns the worker's temporary files, so that a killed worker leaves none.
        self.scratch = Path(tempfile.mkdtemp(prefix="fde-gym-worker-"))
        self.pipe, far_end = context.Pipe()
        self.process = context.Process(target=_serve, args=(far_end, self.scratch))
        self.process.start()
        far_end.close()
        self.give(job)

    def give(self, job: Job) -> None:
        self.job, self.started = job, time.monotonic()
        with suppress(OSError):  # If it has died, `collect` says so.
            self.pipe.send(job)

    def collect(self) -> Row:
        try:
            row: Row = self.pipe.recv()
        except (EOFError, OSError):
            self._reap()
            code = self.process.exitcode or 0
            how = f"signal {-code}" if code < 0 else f"exit status {code}"
            return self.job.failed(f"the worker process died ({how})", self.started)
        return row

    def close(self) -> None:
        self.pipe.close()
        self._reap()
        self.process.close()
        with suppress(SandboxError):  # A stray temporary file is no reason to end the run.
            remove_tree(self.scratch)

    def _reap(self) -> None:
        self.process.join(GRACE_SECONDS)
        self.process.kill()
        self.process.join()


def _serve(pipe: Connection, scratch: Path) -> None:
    os.set_inheritable(pipe.fileno(), False)
    tempfile.tempdir = str(scratch)
    # The parent alone answers Ctrl-C. Its SIGTERM then unwinds the episode, which ends the sandbox.
    signal.signal(signal.SIGINT, lambda *_: None)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(EOFError, ConnectionError, KeyboardInterrupt):
        try:
            while True:
                pipe.send(pipe.recv().play())
        finally:
            signal.signal(signal.SIGTERM, signal.SIG_DFL)
            remove_tree(scratch)
