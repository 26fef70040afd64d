"""A `python` with the standard library alone, for back ends that cannot mount one."""

import hashlib
import os
import stat
import tempfile
from pathlib import Path

from fde_gym.sandbox.folders import remove_tree
from fde_gym.sandbox.protocol import SandboxError
from fde_gym.sandbox.view import INTERPRETER, STDLIB


def bare_python() -> Path:
    """A prefix of links to the interpreter and its standard library, made on first use.

    Python must list its library's folder, and Landlock's right to list reaches everything below,
    site-packages included. A folder of links has nothing below it.
    """
    built = INTERPRETER.stat().st_mtime_ns
    key = hashlib.sha256(f"{INTERPRETER} {built}".encode()).hexdigest()[:12]
    prefix = Path(tempfile.gettempdir(), f"fde-gym-python-{os.getuid()}-{key}")
    try:
        if not prefix.exists():
            _build(prefix)
        info = prefix.lstat()
    except OSError as error:
        raise SandboxError(f"Cannot prepare {prefix}: {error}") from error
    if info.st_uid != os.getuid() or not stat.S_ISDIR(info.st_mode):
        raise SandboxError(f"{prefix} is not a folder of yours. Remove it, or set TMPDIR.")
    return prefix


def _build(prefix: Path) -> None:
    draft = Path(tempfile.mkdtemp(prefix=f"{prefix.name}-"))
    try:
        library = draft / STDLIB.parent.name / STDLIB.name
        library.mkdir(parents=True)
        for entry in STDLIB.iterdir():
            if not entry.name.endswith("-packages"):
                (library / entry.name).symlink_to(entry)
        (draft / "bin").mkdir()
        for name in ("python", "python3"):
            (draft / "bin" / name).symlink_to(INTERPRETER)
        (draft / "pyvenv.cfg").write_text(
            f"home = {prefix / 'bin'}\ninclude-system-site-packages = false\n"
        )
        draft.rename(prefix)
    except OSError:
        if not prefix.exists():  # Otherwise another process built it first.
            raise
    finally:
        remove_tree(draft)
