"""Root and an ordinary user meet different kernel rules, so root runs the suite again as one."""

import importlib.util
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

import fde_gym.sandbox

NOBODY = {"user": 65534, "group": 65534, "extra_groups": []}
PYTEST_MODULES = ("pytest", "_pytest", "pluggy", "iniconfig", "packaging", "pygments", "py")


def python_for_nobody():
    for python in (sys.executable, "/usr/bin/python3", "/usr/bin/python3.11"):
        try:
            check = [python, "-c", "import sys; sys.exit(sys.version_info < (3, 11))"]
            if subprocess.run(check, cwd="/", **NOBODY).returncode == 0:
                return python
        except OSError:
            continue
    pytest.skip("an ordinary user has no Python 3.11 here")


@pytest.fixture
def readable_copy():
    """The package, its tests and pytest, since the originals may be in root's home."""
    with tempfile.TemporaryDirectory() as name:
        root = Path(name)
        shutil.copytree(Path(fde_gym.sandbox.__file__).parent, root / "fde_gym/sandbox")
        shutil.copytree(Path(__file__).parent, root / "tests")
        for module in PYTEST_MODULES:
            origin = Path(importlib.util.find_spec(module).origin)
            if origin.name == "__init__.py":
                shutil.copytree(origin.parent, root / module)
            else:
                shutil.copy(origin, root)
        (root / "tmp").mkdir()
        for path in (root, *root.rglob("*")):
            os.chown(path, NOBODY["user"], NOBODY["group"])
        yield root


@pytest.mark.skipif(os.geteuid() != 0, reason="the suite is already running as an ordinary user")
def test_the_suite_passes_for_an_ordinary_user(readable_copy):
    argv = [python_for_nobody(), "-m", "pytest", "-q", "-rs", "tests", "-k", "not ordinary_user"]
    env = {"PATH": "/usr/bin:/bin", "TMPDIR": str(readable_copy / "tmp")}
    done = subprocess.run(
        argv, cwd=readable_copy, env=env, capture_output=True, text=True, **NOBODY
    )
    assert done.returncode == 0, done.stdout + done.stderr
    if "SKIPPED" in done.stdout:
        pytest.skip(f"passed, but only in part:\n{done.stdout}")
