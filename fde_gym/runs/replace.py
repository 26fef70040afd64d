"""Lets the demo play into the same folder again, touching only files that it wrote."""

import hashlib
import json
import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from fde_gym.engine.errors import UsageError
from fde_gym.runs.store import EPISODES, HEADER, RESULTS

MANIFEST = ".demo-files.json"


@contextmanager
def replacing(folder: Path) -> Iterator[Path]:
    """Yields an empty folder. If the block ends well, its run takes the place of the last one."""
    try:
        _refuse_foreign(folder, [HEADER, RESULTS])
        folder.mkdir(parents=True, exist_ok=True)
        staging = tempfile.TemporaryDirectory(prefix=".playing-", dir=folder)
    except OSError as error:
        raise UsageError(
            f"cannot write in {folder} ({error.strerror}); give --out another folder"
        ) from None
    with staging as name:
        fresh = Path(name)
        yield fresh
        written = _digests(fresh)
        _refuse_foreign(folder, list(written))
        for old in _own_files(folder):
            (folder / old).unlink()
            for parent in Path(old).parents[:-1]:
                with suppress(OSError):  # A folder stays while it holds anything else.
                    (folder / parent).rmdir()
        (folder / MANIFEST).write_text(json.dumps(written))
        for new in written:
            (folder / new).parent.mkdir(parents=True, exist_ok=True)
            (fresh / new).rename(folder / new)


def _refuse_foreign(folder: Path, names: list[str]) -> None:
    own = _own_files(folder)
    for name in names:
        if name not in own and os.path.lexists(folder / name):
            raise UsageError(
                f"{folder / name} is not as the demo wrote it; give --out another folder"
            )


def _own_files(folder: Path) -> set[str]:
    """The files that the manifest lists and that nobody has changed."""
    try:
        listed = dict(json.loads((folder / MANIFEST).read_bytes()))
    except (FileNotFoundError, ValueError, TypeError):
        return set()
    return {name for name, digest in _digests(folder).items() if listed.get(name) == digest}


def _digests(folder: Path) -> dict[str, str]:
    paths = [folder / HEADER, folder / RESULTS, *(folder / EPISODES).rglob("*")]
    return {
        path.relative_to(folder).as_posix(): hashlib.sha256(path.read_bytes()).hexdigest()
        for path in paths
        if path.is_file() and not path.is_symlink()
    }
