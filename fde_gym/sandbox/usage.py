"""Reads what a tree of processes is using from /proc. Without /proc it finds nothing."""

import os
import stat
from collections import defaultdict
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, field

_TICKS = os.sysconf("SC_CLK_TCK")
_PAGE = os.sysconf("SC_PAGE_SIZE")
_LISTS_CHILDREN = os.path.exists("/proc/thread-self/children")


@dataclass
class Usage:
    """A tree's totals. `tasks` counts threads, as the kernel's own process limit does."""

    tasks: int = 0
    cpu_seconds: float = 0
    resident: dict[int, int] = field(default_factory=dict)


def measure(keeper: int, max_tasks: int) -> Usage:
    """What the processes below `keeper` use. It stops counting once past `max_tasks`."""
    children = _children if _LISTS_CHILDREN else _children_by_scan()
    usage = Usage()
    pending = [keeper]
    # A parent is read before its children, so one reaped meanwhile is never counted twice.
    while pending and usage.tasks <= max_tasks:
        pid = pending.pop()
        fields = _status(pid)
        if not fields:
            continue
        usage.cpu_seconds += sum(map(int, fields[13:15])) / _TICKS  # Children already reaped.
        if pid != keeper:
            usage.cpu_seconds += sum(map(int, fields[11:13])) / _TICKS
            usage.tasks += int(fields[17])
            usage.resident[pid] = int(fields[21]) * _PAGE
        pending += children(pid)
    return usage


def proportional_memory(usage: Usage) -> int:
    """The tree's memory with shared pages counted once. Slower than summing `resident`."""
    total = 0
    for pid, resident in usage.resident.items():
        words = _read(f"/proc/{pid}/smaps_rollup").split()
        if b"Pss:" in words:
            total += int(words[words.index(b"Pss:") + 1]) * 1024
        elif fields := _status(pid):  # It hides its maps, or has just ended.
            total += min(resident, int(fields[21]) * _PAGE)
    return total


def nameless_bytes(pids: Iterable[int], skip_devices: Iterable[int]) -> int:
    """The size of files that are open but in no folder: deleted, or made in memory."""
    skipped = set(skip_devices)
    sizes = {}
    for pid in pids:
        for descriptor in _list(f"/proc/{pid}/fd"):
            with suppress(OSError):
                info = os.stat(f"/proc/{pid}/fd/{descriptor}")
                if stat.S_ISREG(info.st_mode) and not info.st_nlink and info.st_dev not in skipped:
                    sizes[info.st_dev, info.st_ino] = info.st_size
    return sum(sizes.values())


def _children(pid: int) -> list[int]:
    return [
        int(child)
        for thread in _list(f"/proc/{pid}/task")
        for child in _read(f"/proc/{pid}/task/{thread}/children").split()
    ]


def _children_by_scan() -> Callable[[int], list[int]]:
    children = defaultdict(list)
    for pid in map(int, filter(str.isdigit, _list("/proc"))):
        if fields := _status(pid):
            children[int(fields[1])].append(pid)
    return children.__getitem__


def _status(pid: int) -> list[bytes]:
    """The fields of /proc/PID/stat after the command's name, or none if it has gone."""
    return _read(f"/proc/{pid}/stat").rpartition(b")")[2].split()


def _read(path: str) -> bytes:
    try:
        with open(path, "rb", buffering=0) as file:
            return file.read()
    except (FileNotFoundError, ProcessLookupError, PermissionError):
        return b""


def _list(path: str) -> list[str]:
    try:
        return os.listdir(path)
    except (FileNotFoundError, ProcessLookupError, PermissionError):
        return []
