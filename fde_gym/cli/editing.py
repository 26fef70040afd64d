"""Edits a file of the workspace in the player's editor, through actions alone."""

import os
import re
import shlex
import shutil
import subprocess
import tempfile
from collections.abc import Callable
from pathlib import Path

from fde_gym.cli.screen import holding_interrupts

PAGE_LINES = 250
_CUT = re.compile(r"\n\[\.\.\. [\d,]+ characters cut \.\.\.\]\n")


class MoveError(Exception):
    """The move cannot be made as typed. The message says how to mend it."""


def editor_command() -> list[str]:
    named = os.environ.get("VISUAL") or os.environ.get("EDITOR") or "vi"
    try:
        command = shlex.split(named)
    except ValueError:
        command = []
    if not command or not shutil.which(command[0]):
        raise MoveError(f"There is no editor {named!r}. Set $EDITOR before you start the game.")
    return command


def whole_text(path: str, step: Callable[[object], str]) -> str:
    """The file, or nothing if it is new. One too long for an observation is read in pages."""
    read = {"type": "read_file", "path": path}
    text = step(read)
    if text in ("[The file is empty.]", f"Cannot use {path}: there is no such file."):
        return ""
    refusals = (f"Cannot use {path}: ", f"{path} is ", f"{path!r} is not", "That action is malf")
    if text.startswith(refusals) and "\n" not in text:
        raise MoveError(text)
    if _CUT.search(text):
        text, offset, limit = "", 0, PAGE_LINES
        while True:
            page = step({**read, "offset": offset, "limit": limit})
            if _CUT.search(page):
                if limit == 1:
                    raise MoveError(f"{path} has a line too long to fetch. Use the shell.")
                limit = max(1, limit // 4)
                continue
            if page != f"{path} has only {offset} lines.":
                text += page
            if len(page.encode().splitlines()) < limit or not page.endswith(("\n", "\r")):
                break
            offset += limit
    if "\ufffd" in text:
        raise MoveError(f"{path} is not UTF-8, so saving would damage it. Use the shell.")
    return text


def edited(editor: list[str], path: str, text: bytes) -> tuple[bytes, int]:
    """A temporary copy as the editor left it, and the editor's exit status."""
    with tempfile.TemporaryDirectory(prefix="fde-gym-edit-") as folder:
        copy = Path(folder, re.sub(r"[^\w.-]", "_", Path(path).name, flags=re.ASCII)[-100:])
        try:
            copy.write_bytes(text)
            with holding_interrupts():
                status = subprocess.run([*editor, str(copy)], check=False).returncode
            return copy.read_bytes(), status
        except OSError as error:
            raise MoveError(f"The editor failed, and {path} is unchanged: {error}") from None
