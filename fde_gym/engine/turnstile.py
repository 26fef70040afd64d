"""Keeps a burst of gradings from starving each other into their wall-clock limits."""

import os
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager


class Turnstile:
    """Lets a few in at a time. One that outstays its lease stops counting, and holds up nobody."""

    def __init__(self, places: int, lease_seconds: float) -> None:
        self._places, self._lease_seconds = places, lease_seconds
        self._reset()
        os.register_at_fork(after_in_child=self._reset)

    def _reset(self) -> None:
        self._changed = threading.Condition()
        self._leases: dict[object, float] = {}

    @contextmanager
    def inside(self) -> Iterator[None]:
        ticket = object()
        with self._changed:
            while len(left := self._time_left()) >= self._places:
                self._changed.wait(min(left))
            self._leases[ticket] = time.monotonic() + self._lease_seconds
        try:
            yield
        finally:
            with self._changed:
                self._leases.pop(ticket, None)
                self._changed.notify()

    def _time_left(self) -> list[float]:
        now = time.monotonic()
        return [ends - now for ends in self._leases.values() if ends > now]
