"""Measures and removes folders that a job has had its hands on."""

import os
import stat
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from fde_gym.sandbox.protocol import SandboxError

_FOLDER = os.O_RDONLY | os.O_DIRECTORY | os.O_NOFOLLOW
_BLOCK = 4096
_TO_LIST = stat.S_IRUSR | stat.S_IXUSR


def folder_bytes(path: Path) -> int:
    """The total length of the regular files under `path`. Links are not followed."""
    return sum(info.st_size for _, _, info in _walk(path) if stat.S_ISREG(info.st_mode))


def disk_use(path: Path, stop_above: float = float("inf")) -> int:
    """Like `folder_bytes`, but each entry costs at least a block, so empty files are not free."""
    total = 0
    for _, _, info in _walk(path):
        total += max(info.st_size, _BLOCK)
        if total > stop_above:
            break
    return total


def remove_tree(path: Path) -> None:
    """Remove `path` if it is there, whatever its modes and depth. Links are not followed."""
    try:
        if not stat.S_ISDIR(os.lstat(path).st_mode):
            os.unlink(path)
            return
        for folder, name, info in _walk(path, stat.S_IRWXU):
            remove = os.rmdir if stat.S_ISDIR(info.st_mode) else os.unlink
            with suppress(FileNotFoundError):
                remove(name, dir_fd=folder)
        os.rmdir(path)
    except FileNotFoundError:
        pass
    except OSError as error:
        raise SandboxError(f"Cannot remove {path}: {error}") from error


def unlock(
    name: str | Path, info: os.stat_result, rights: int = stat.S_IRWXU, folder: int | None = None
) -> None:
    """Give a folder's owner back the rights that a job took away."""
    if info.st_mode & rights != rights:
        mode = stat.S_IMODE(info.st_mode) | rights
        # Python reports a link, swapped in by a running job, with either of the last two.
        with suppress(OSError, NotImplementedError, ValueError):
            os.chmod(name, mode, dir_fd=folder, follow_symlinks=False)


@dataclass
class _Level:
    name: str
    info: os.stat_result
    pending: list[str]


def _walk(path: Path, rights: int = _TO_LIST) -> Iterator[tuple[int, str, os.stat_result]]:
    """Yield (open folder, name, lstat) for all under `path`, each folder after its contents.

    It holds one descriptor and builds no path, so depth is no obstacle. If a running job moves
    a folder from under it, it ends early and never strays outside. Each folder's owner is given
    `rights` on it, or a job could hide any amount of data behind a chmod.
    """
    entered = _enter(os.fspath(path), rights, None)
    if entered is None:
        return
    here, top = entered
    levels = [top]
    try:
        while levels:
            level = levels[-1]
            if level.pending:
                name = level.pending.pop()
                try:
                    info = os.lstat(name, dir_fd=here)
                except OSError:
                    continue
                if stat.S_ISDIR(info.st_mode) and (entered := _enter(name, rights, here)):
                    os.close(here)
                    here = entered[0]
                    levels.append(entered[1])
                else:
                    yield here, name, info
                continue
            levels.pop()
            if not levels:
                return
            try:
                above = os.open("..", _FOLDER, dir_fd=here)
            except OSError:
                return
            os.close(here)
            here = above
            if not os.path.samestat(os.fstat(here), levels[-1].info):
                return
            yield here, level.name, level.info
    finally:
        os.close(here)


def _enter(name: str, rights: int, folder: int | None) -> tuple[int, _Level] | None:
    try:
        info = os.lstat(name, dir_fd=folder)
        if not stat.S_ISDIR(info.st_mode):
            return None
        unlock(name, info, rights, folder)
        opened = os.open(name, _FOLDER, dir_fd=folder)
    except OSError:
        return None
    try:
        return opened, _Level(name, os.fstat(opened), os.listdir(opened))
    except OSError:
        os.close(opened)
        return None
