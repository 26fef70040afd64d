"""Which files of an `episodes/` folder a report may replace."""

import os
from collections.abc import Iterable
from pathlib import Path

from fde_gym.engine.errors import UsageError
from fde_gym.runs.store import EPISODES, HEADER


def mark(name: str) -> str:
    """It holds the page's name, so a copy that someone keeps under another name is theirs."""
    return f'<meta name="fde-gym-page" content="{name}">'


def holds_records(folder: Path) -> bool:
    """Whether the folder is a run's own `episodes/`, or inside one."""
    return any(
        place.name == EPISODES and os.path.lexists(place.parent / HEADER)
        for path in (Path(os.path.abspath(folder)), Path(os.path.realpath(folder)))
        for place in (path, *path.parents)
    )


def refuse_foreign(folder: Path, names: Iterable[str]) -> None:
    taken = (folder / name for name in names if os.path.lexists(folder / name))
    foreign = next((path for path in taken if not _is_own(path)), None)
    if os.path.lexists(folder) and not os.path.isdir(folder):
        foreign = folder
    if foreign:
        raise UsageError(
            f"{foreign} is not part of an earlier report; move it, or give --out another folder"
        )


def remove_own(folder: Path) -> None:
    for path in list(folder.glob("*.html")):
        if _is_own(path):
            path.unlink()


def _is_own(path: Path) -> bool:
    try:
        if path.is_symlink() or not path.is_file():
            return False
        with path.open("rb") as page:
            return os.fsencode(mark(path.name)) in page.read(1024)
    except OSError:
        return False
