"""Spreads jobs over Ray workers, and plays again those that a dead worker held."""

import math
import time
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any

import ray
from ray.exceptions import RayError

from fde_gym import __version__
from fde_gym.engine.errors import GymError
from fde_gym.runs.job import Job, Played
from fde_gym.runs.ray_worker import RayWorker
from fde_gym.runs.workers import GRACE_SECONDS

MAX_ATTEMPTS = 3
START_SECONDS = 600


@dataclass(eq=False)
class _Drawn:
    job: Job
    at: float = field(default_factory=time.monotonic)
    deaths: int = 0


@dataclass(eq=False)
class _Worker:
    actor: Any
    ready: bool = False
    held: list[_Drawn] = field(default_factory=list)


class Pool:
    """Serves one call of the executor. `prepare` calls that method of a new actor."""

    def __init__(self, count: int, places: int, prepare: Callable[[Any], Any]) -> None:
        self._count, self._places, self._prepare = count, places, prepare
        self._threads = math.ceil(places / count)
        self._workers: list[_Worker] = []
        self._waiting: deque[_Drawn] = deque()
        self._calls: dict[Any, tuple[_Worker, _Drawn | None]] = {}
        self._failed_starts = 0

    def play(self, jobs: Iterable[Job]) -> Generator[Played, None, None]:
        pending, in_flight = iter(jobs), 0
        try:
            while True:
                while in_flight < self._places and (job := next(pending, None)):
                    self._waiting.append(_Drawn(job))
                    in_flight += 1
                if not in_flight:
                    return
                while len(self._workers) < min(self._count, in_flight):
                    self._start_worker()
                self._hand_out()
                for played in self._collect():
                    in_flight -= 1
                    yield played
        finally:
            self._dismiss()

    def _start_worker(self) -> None:
        # The spare thread hears `leave` while all the others play.
        remote = ray.remote(RayWorker).options(num_cpus=1, max_concurrency=self._threads + 1)
        worker = _Worker(remote.remote())
        self._workers.append(worker)
        self._calls[self._prepare(worker.actor)] = worker, None

    def _hand_out(self) -> None:
        while self._waiting:
            drawn = self._waiting[0]
            if not (free := [each for each in self._workers if self._has_room(each, drawn)]):
                return
            worker = min(free, key=lambda each: len(each.held))
            worker.held.append(self._waiting.popleft())
            self._calls[worker.actor.play.remote(drawn.job)] = worker, drawn

    def _has_room(self, worker: _Worker, drawn: _Drawn) -> bool:
        # A lost job plays alone, so one that kills its worker uses up no other's attempts.
        alone = any(each.deaths for each in [drawn, *worker.held])
        return worker.ready and len(worker.held) < (1 if alone else self._threads)

    def _collect(self) -> Iterator[Played]:
        ended, _ = ray.wait(list(self._calls), timeout=START_SECONDS)
        if not ended and not any(drawn for _, drawn in self._calls.values()):
            raise GymError(f"Ray gave no worker a CPU in {START_SECONDS} s; see `ray status`")
        for call in ended:
            worker, drawn = self._calls.pop(call)
            if drawn is None:
                self._welcome(worker, call)
                continue
            worker.held.remove(drawn)
            try:
                played: Played = ray.get(call)
            except RayError as error:
                self._drop(worker)
                drawn.deaths += 1
                if drawn.deaths < MAX_ATTEMPTS:
                    self._waiting.appendleft(drawn)
                    continue
                cause = f"the Ray worker died in all {MAX_ATTEMPTS} attempts"
                played = Played(drawn.job.failed(cause, drawn.at), {"ray.txt": _report(error)})
            yield played

    def _welcome(self, worker: _Worker, call: Any) -> None:
        try:
            refusal = ray.get(call)
        except RayError as error:
            self._drop(worker)
            self._failed_starts += 1
            if self._failed_starts < MAX_ATTEMPTS * self._count:
                return
            raise GymError(
                f"Ray's workers cannot start; every node needs fde-gym {__version__}. "
                f"Ray says: {str(error)[-600:]}"
            ) from error
        if refusal:
            raise GymError(refusal)
        worker.ready, self._failed_starts = True, 0

    def _drop(self, worker: _Worker) -> None:
        if worker in self._workers:
            self._workers.remove(worker)
            ray.kill(worker.actor)  # One that was only out of reach must not play on.

    def _dismiss(self) -> None:
        if leaving := [worker.actor.leave.remote() for worker in self._workers]:
            ray.wait(leaving, num_returns=len(leaving), timeout=GRACE_SECONDS)
        for worker in list(self._workers):
            self._drop(worker)


def _report(error: RayError) -> bytes:
    return str(error).encode(errors="replace")
