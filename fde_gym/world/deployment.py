"""How a world talks to the code that went live."""

from collections.abc import Callable, Mapping
from typing import Any, Protocol, TypeAlias

Json: TypeAlias = Any
"""A value that JSON can carry. One that delivered code returned may have any shape."""

Service: TypeAlias = Callable[..., Json]
"""One of the customer's services. Delivered code chooses its arguments, so it must check them.

A `TimeoutError`, `ConnectionError`, `PermissionError`, `LookupError`, `ValueError` or `TypeError`
that it raises is raised again in the delivered code.
"""


class JobFailedError(Exception):
    """Delivered code crashed, hung or returned nonsense: a job that failed at the customer."""


class Deployment(Protocol):
    """A running copy of `system/`. Its memory and its state folder last from call to call."""

    def call(
        self, entry_point: str, *arguments: Json, services: Mapping[str, Service] | None = None
    ) -> Json:
        """Call an entry point of `scenario.yaml`, or raise `JobFailedError`.

        With `services`, the entry point gets one more argument, last: an object with a method for
        each. Numbers in the result are finite.
        """
        ...

    def restart(self) -> None:
        """End the process, as a reboot would. Only the state folder (`$STATE_DIR`) remains."""
        ...
