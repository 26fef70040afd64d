"""Starts a user's pack from the template."""

import os
import re
import secrets
import shutil
from pathlib import Path

from fde_gym.engine.catalogue import is_pack, load_pack, pack_folders
from fde_gym.engine.errors import UsageError

TEMPLATE = Path(__file__).with_name("template")
MAX_NAME_CHARACTERS = 60

_NAME = re.compile(r"[a-z][a-z0-9]*([-_][a-z0-9]+)*")


def create_pack(name: str, parent: Path) -> Path:
    """The new folder, `parent/name`. Nothing is left behind if it cannot be finished."""
    parent = parent.expanduser().resolve()
    _check_name(name, parent)
    template = load_pack(TEMPLATE)
    scenario = name.replace("_", "-")
    own = {
        template.scenario.canary: f"{scenario}-canary-{secrets.token_hex(8)}",
        template.scenario.customer: f"{scenario.replace('-', ' ').title()} Tool Hire",
    }
    folder = parent / name
    try:
        folder.mkdir(parents=True)
    except OSError as error:
        raise UsageError(f"cannot make {folder}: {error.strerror}; give another --in") from None
    try:
        for path, data in template.files.items():
            for theirs, ours in own.items():
                data = data.replace(theirs.encode(), ours.encode())
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            (folder / path).write_bytes(data)
    except BaseException:
        shutil.rmtree(folder, ignore_errors=True)
        raise
    return folder


def _check_name(name: str, parent: Path) -> None:
    if len(name) > MAX_NAME_CHARACTERS or not _NAME.fullmatch(name):
        raise UsageError(
            f"{name[:80]!r} cannot name a scenario; use up to {MAX_NAME_CHARACTERS} small letters, "
            "digits and hyphens, a letter first, as in late-fees, and give the folder with --in"
        )
    if os.path.lexists(parent / name):
        raise UsageError(f"{parent / name} already exists; choose another name or another --in")
    if os.pathsep in str(parent):
        raise UsageError(f"a search path cannot hold {parent}; give an --in without {os.pathsep!r}")
    # The packs beside it are likely to share a search path with it one day.
    beside = {folder.name.replace("_", "-"): folder for folder in parent.glob("*/")}
    taken = (pack_folders() | beside).get(name.replace("_", "-"))
    if taken and is_pack(taken):
        raise UsageError(f"the name {name} is taken by {taken}; choose another")
