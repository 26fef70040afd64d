"""A job's temporary folder, for back ends that cannot mount one."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from fde_gym.sandbox.folders import disk_use, remove_tree

# It shares its file system with others, so no real device stands for it.
_NO_DEVICE = -1


@contextmanager
def scratch_folder() -> Iterator[Path]:
    folder = Path(tempfile.mkdtemp(prefix="fde-gym-scratch-")).resolve()
    try:
        yield folder
    finally:
        remove_tree(folder)


def scratch_use(folder: Path) -> dict[int, int]:
    return {_NO_DEVICE: disk_use(folder)}
