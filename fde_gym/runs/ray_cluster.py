"""Starts Ray on this machine, or joins a cluster, and leaves it again."""

import inspect
import logging
import os
import site
import socket
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from fde_gym.engine.errors import GymError, UsageError
from fde_gym.sandbox import SandboxError, remove_tree

CONNECT_SECONDS = 10
OBJECT_STORE_BYTES = 256 << 20
# Ray's sockets lie some 70 characters below its folder, and a socket's path has about 100.
_LONGEST_TEMP_FOLDER = 16

_QUIET = {
    "RAY_USAGE_STATS_ENABLED": "0",
    "RAY_ENABLE_AUTO_CONNECT": "0",  # Or a stray call would start Ray with none of these settings.
    "RAY_ENABLE_UV_RUN_RUNTIME_ENV": "0",  # It would upload the working folder, keys and all.
}


def check_ray(address: str | None) -> None:
    """Starts nothing and sends nothing."""
    if find_spec("ray") is None:
        raise UsageError("--executor ray needs Ray; run: pip install '.[ray]'")
    if address not in (None, "auto"):
        _host_and_port(str(address))


@contextmanager
def started(cores: int) -> Iterator[dict[str, Any]]:
    """A Ray of our own. Yields what its workers need: the user's HOME, and a place for files."""
    short = len(tempfile.gettempdir()) <= _LONGEST_TEMP_FOLDER
    home = Path(tempfile.mkdtemp(prefix="fde-ray-", dir=None if short else "/tmp"))
    with ExitStack() as stack:
        stack.callback(_remove, home)
        # Without this file in its HOME, Ray asks cloud metadata addresses where it is running.
        (home / "ray_bootstrap_config.yaml").write_text("provider: {type: local}\n")
        moved = {"HOME": str(home), "PYTHONUSERBASE": site.getuserbase()}
        users = {name: os.environ.get(name) for name in moved}
        stack.enter_context(_variables({**_QUIET, "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0"}))
        with _variables(moved):
            _init(
                stack,
                "cannot start Ray",
                address="local",
                num_cpus=cores,
                num_gpus=0,
                include_dashboard=False,
                object_store_memory=OBJECT_STORE_BYTES,
                _node_ip_address="127.0.0.1",
                _temp_dir=str(home),
            )
        yield {"variables": users, "parent": str(home)}


@contextmanager
def joined(address: str) -> Iterator[None]:
    failure = f"cannot join the Ray cluster at {address}"
    if address != "auto":
        try:  # Ray itself would go on trying for many minutes.
            socket.create_connection(_host_and_port(address), CONNECT_SECONDS).close()
        except OSError as error:
            raise GymError(f"{failure} ({error.strerror or error}); check --ray-address") from None
    with _variables(_QUIET), ExitStack() as stack:
        _init(stack, failure, address=address)
        yield


def set_variables(values: Mapping[str, str | None]) -> None:
    for name, value in values.items():
        if value is None:
            os.environ.pop(name, None)
        else:
            os.environ[name] = value


def _init(stack: ExitStack, failure: str, **settings: Any) -> None:
    import ray  # It reads some of its variables as it is imported.

    if ray.is_initialized():
        raise UsageError("this process is connected to Ray already; call ray.shutdown() first")
    can_wait = "wait_for_processes" in inspect.signature(ray.shutdown).parameters  # Older cannot.
    stack.callback(ray.shutdown, **({"wait_for_processes": True} if can_wait else {}))
    try:
        ray.init(logging_level=logging.ERROR, **settings)
    except Exception as error:
        raise GymError(f"{failure}: {error}") from error


def _host_and_port(address: str) -> tuple[str, int]:
    host, _, port = address.rpartition(":")
    if not host or "/" in host or not port.isdecimal() or not 0 < int(port) < 65_536:
        raise UsageError(f"--ray-address is {address!r}; give the head's HOST:PORT, or auto")
    return host.strip("[]"), int(port)


@contextmanager
def _variables(values: Mapping[str, str]) -> Iterator[None]:
    before = {name: os.environ.get(name) for name in values}
    set_variables(values)
    try:
        yield
    finally:
        set_variables(before)


def _remove(folder: Path) -> None:
    with suppress(SandboxError):  # A stray temporary file is no reason to fail the run.
        remove_tree(folder)
