"""The diff of `system/`, from the untouched state to the last."""

from collections import deque
from dataclasses import dataclass, field
from difflib import unified_diff
from itertools import groupby, islice
from pathlib import Path

from fde_gym.engine.record import read_states
from fde_gym.report.episodes.excerpts import excerpt

MAX_FILES = 50
# Each of these is for all of an episode's files together.
MAX_LINES, MAX_CHARACTERS = 4_000, 200_000
MAX_LINE_PAIRS = 4_000_000  # Comparing two files takes time in the product of their lengths.

_STYLES = {"+": "added", "-": "removed", "@": "hunk"}


@dataclass
class FileChange:
    path: str
    status: str
    blocks: list[tuple[str, str]] = field(default_factory=list)
    """Each run of lines of one style, with the style first."""
    remark: str = ""


@dataclass(frozen=True)
class Changes:
    files: list[FileChange]
    left_out: int


def read_changes(folder: Path) -> Changes:
    states = (files for _, files in read_states(folder))
    old = next(states, {})
    [new] = deque(states, maxlen=1) or [old]
    paths = sorted(path for path in {*old, *new} if old.get(path) != new.get(path))
    # Edits go first: they say more than a heap of new files, which could use up the page.
    paths.sort(key=lambda path: path not in old)
    differ = _Differ()
    files = [differ.compare(path, old.get(path), new.get(path)) for path in paths[:MAX_FILES]]
    return Changes(files, len(paths) - len(files))


class _Differ:
    def __init__(self) -> None:
        self._lines, self._characters, self._pairs = MAX_LINES, MAX_CHARACTERS, MAX_LINE_PAIRS

    def compare(self, path: str, old: bytes | None, new: bytes | None) -> FileChange:
        change = FileChange(path, "new" if old is None else "removed" if new is None else "edited")
        before, after = _lines(old or b""), _lines(new or b"")
        sizes = f"{len(old or b''):,} bytes before, {len(new or b''):,} after."
        if before is None or after is None:
            change.remark = f"Not text: {sizes}"
        elif len(before) * len(after) > self._pairs:
            change.remark = f"Too long to compare: {sizes}"
        elif before == after:
            change.remark = "Only line endings differ." if old and new else sizes
        else:
            self._pairs -= len(before) * len(after)
            shown = []
            for line in islice(unified_diff(before, after, lineterm=""), 2, None):
                if self._lines <= 0 or self._characters <= 0:
                    change.remark = f"The rest is left out: {sizes}"
                    break
                shown.append(excerpt(line, 500))
                self._lines -= 1
                self._characters -= len(shown[-1])
            runs = groupby(shown, lambda line: _STYLES.get(line[0], "same"))
            change.blocks = [(style, "\n".join(lines)) for style, lines in runs]
        return change


def _lines(data: bytes) -> list[str] | None:
    try:
        return None if b"\0" in data else [line.decode() for line in data.splitlines()]
    except UnicodeDecodeError:
        return None
