import os
import subprocess
import sys
from pathlib import Path

import pytest

import fde_gym.sandbox
from fde_gym.sandbox import Job

ESCAPES = ["{} &", "setsid {} &", "( (setsid nohup {} >/dev/null 2>&1 &) & );"]

PARENT = """
import os, resource, sys, time
from pathlib import Path
from fde_gym.sandbox import open_sandbox, run_shell

name, folder, command, before = sys.argv[1:]
sandbox = open_sandbox(name)
exec(before)
run_shell(sandbox, command, Path(folder))
"""


def start_parent(sandbox, folder, command, before=""):
    root = Path(fde_gym.sandbox.__file__).parents[2]
    argv = [sys.executable, "-c", PARENT, sandbox.name, folder, command, before]
    return subprocess.Popen(argv, env={**os.environ, "PYTHONPATH": str(root)})


def all_escapes(sleepers):
    return " ".join(escape.format(sleepers.command) for escape in ESCAPES)


def three_are_asleep(sleepers):
    sleepers.eventually(lambda alive: alive.count(sleepers.command) == 3)


@pytest.mark.parametrize("escape", ESCAPES)
def test_nothing_survives_a_command(shell, sleepers, escape):
    done = shell(escape.format(sleepers.command) + " sleep 0.05")
    assert (done.exit_code, done.overrun, sleepers.alive()) == (0, None, [])


def test_nothing_survives_a_time_out(shell, sleepers):
    done = shell(f"trap '' TERM; {all_escapes(sleepers)} while :; do :; done", wall_seconds=0.3)
    assert (done.overrun, sleepers.alive()) == ("time", [])


def test_nothing_survives_close(sandbox, folder, sleepers):
    job = Job(["bash", "-c", all_escapes(sleepers) + " wait; cat"], folder)
    pipe = subprocess.PIPE
    process = sandbox.start(job, stdin=pipe, stdout=pipe, stderr=pipe)
    three_are_asleep(sleepers)
    process.close()
    assert (process.overrun(), sleepers.alive()) == (None, [])


def test_nothing_survives_the_parent(sandbox, folder, sleepers):
    with start_parent(sandbox, folder, all_escapes(sleepers) + " sleep 60") as parent:
        three_are_asleep(sleepers)
        parent.kill()
    sleepers.eventually(lambda alive: not alive)


@pytest.mark.parametrize("sandbox", ["bwrap"], indirect=True)
def test_no_job_starts_if_the_parent_dies_during_the_set_up(sandbox, folder, sleepers):
    # The parent sets the job's limits while bubblewrap waits, not yet bound to die with it.
    die = "resource.prlimit = lambda *_: (time.sleep(0.1), os._exit(9))"
    assert start_parent(sandbox, folder, sleepers.command, before=die).wait() == 9
    sleepers.eventually(lambda alive: not alive)
