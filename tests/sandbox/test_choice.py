import subprocess
import sys
from pathlib import Path

import pytest

import fde_gym.sandbox
from fde_gym.sandbox import SandboxError, open_sandbox


def in_a_new_process(code, path="/usr/bin:/bin"):
    """Probes are cached, so a different machine needs a process of its own."""
    env = {"PATH": str(path), "PYTHONPATH": str(Path(fde_gym.sandbox.__file__).parents[2])}
    done = subprocess.run([sys.executable, "-c", code], env=env, capture_output=True, text=True)
    return done.stdout + done.stderr


@pytest.mark.parametrize("sandbox", ["bwrap"], indirect=True)
def test_auto_prefers_bwrap(sandbox):
    assert open_sandbox().name == "bwrap"


@pytest.mark.parametrize("sandbox", ["landlock"], indirect=True)
def test_auto_passes_over_a_broken_bwrap_and_says_why(sandbox, tmp_path):
    (tmp_path / "bwrap").write_text("#!/bin/sh\necho namespaces are off >&2; exit 1\n")
    (tmp_path / "bwrap").chmod(0o755)
    code = "from fde_gym.sandbox import *; print(open_sandbox().name, availability()['bwrap'])"
    said = in_a_new_process(code, path=tmp_path)
    assert said.startswith("landlock ")
    assert said.endswith("namespaces are off\n")


def test_without_linux_none_works_and_auto_says_what_to_do():
    said = in_a_new_process(
        "import os, resource, sys\n"
        "from fde_gym.sandbox import *\n"
        "sys.platform = 'darwin'; vars(os).pop('pidfd_open', 0); vars(resource).pop('prlimit', 0)\n"
        "print(availability())\n"
        "open_sandbox()"
    )
    assert "{'bwrap': 'it needs Linux', 'landlock': 'it needs Linux', 'none': None}" in said
    assert "SandboxError: No sandbox could be opened" in said
    assert "use a Linux container" in said


def test_an_unknown_name_lists_the_known_ones():
    with pytest.raises(SandboxError, match=r"'docker'.*auto, bwrap, landlock, none"):
        open_sandbox("docker")
