"""The real command, killed and starved of disk."""

import json
import os
import shutil
import signal
import subprocess
import sys
import time
from contextlib import suppress

import pytest

from fde_gym.cli.main import main
from fde_gym.engine.events import read_events
from tests.model_server import Failure, ModelServer, call

COMMAND = [sys.executable, "-m", "fde_gym"]
RUN = ["run", "--task", "corner-shop/base", "--sandbox", "none", "--workers", "1"]


def assert_each_is_whole_and_there_once(folder, count):
    rows = [json.loads(line) for line in (folder / "results.jsonl").read_text().splitlines()]
    assert sorted((row["repeat"], row["error"]) for row in rows) == [
        (n, None) for n in range(count)
    ]
    for row in rows:
        *_, last = read_events(folder / "episodes" / row["episode_id"])
        assert last.result.score == row["score"]


def files_in(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def wait_until(condition, process):
    while not condition():
        assert process.poll() is None, process.stdout.read()
        time.sleep(0.02)


def test_kill_9_loses_nothing_doubles_nothing_and_its_orphans_write_nothing(tmp_path, capsys):
    def stalls_after_two(request):
        return call("submit") if server.count <= 2 else Failure(429, retry_after=300)

    out = tmp_path / "run"
    with ModelServer(stalls_after_two) as server:
        flags = [*RUN, "--agent", "openai:any", "--base-url", server.url, "--out", str(out)]
        flags += ["--repeats", "5", "--concurrency", "2"]
        first = subprocess.Popen(
            [*COMMAND, *flags],
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            start_new_session=True,
        )
        try:
            wait_until(lambda: server.count == 4, first)
            assert main(flags) == 2
            assert "another process is writing" in capsys.readouterr().err
            os.killpg(first.pid, signal.SIGSTOP)  # So that the worker outlives its parent.
            first.kill()
            first.wait()
            finished = (out / "results.jsonl").read_bytes()
            assert finished.count(b"\n") == 2
            server.script = []
            assert main(flags) == 0
            resumed = files_in(out)
            os.killpg(first.pid, signal.SIGCONT)
            first.communicate(timeout=60)  # The output closes when the last orphan has ended.
        finally:
            with suppress(ProcessLookupError):
                os.killpg(first.pid, signal.SIGKILL)
    assert server.count == 4 + 3
    assert files_in(out) == resumed
    assert resumed[out / "results.jsonl"].startswith(finished)
    assert_each_is_whole_and_there_once(out, 5)


def test_a_full_disk_stops_the_run_with_the_cause_and_it_resumes(tmp_path):
    small, out = tmp_path / "small", tmp_path / "run"
    small.mkdir()
    mount = ["bwrap", "--dev-bind", "/", "/", "--size", str(64 * 1024), "--tmpfs", small]
    if not shutil.which("bwrap") or subprocess.run([*mount, "true"], check=False).returncode:
        pytest.skip("a small disk needs bwrap")
    flags = [*RUN, "--agent", "noop", "--repeats", "12", "--out"]
    then_copy = 'from=$1 to=$2; shift 2; "$@"; status=$?; cp -r "$from" "$to"; exit $status'
    full = subprocess.run(
        [*mount, "sh", "-c", then_copy, "sh", small, out, *COMMAND, *flags, small],
        capture_output=True,
        text=True,
        check=False,
    )
    assert full.returncode == 1
    assert "No space left on device" in full.stderr
    assert "Traceback" not in full.stderr
    finished = (out / "results.jsonl").read_bytes()
    assert 0 < finished.count(b"\n") < 12
    assert_each_is_whole_and_there_once(out, finished.count(b"\n"))
    assert main([*flags, str(out)]) == 0
    assert (out / "results.jsonl").read_bytes().startswith(finished)
    assert_each_is_whole_and_there_once(out, 12)


def test_a_row_that_only_half_fits_is_taken_back(tmp_path):
    path = tmp_path / "rows"
    path.write_bytes(b"first\n")
    code = (
        "import pathlib, resource, sys; from fde_gym.runs.disk import append;"
        "resource.setrlimit(resource.RLIMIT_FSIZE, (10, 10));"
        "append(pathlib.Path(sys.argv[1]), b'a longer second\\n')"
    )
    done = subprocess.run([sys.executable, "-c", code, path], capture_output=True, check=False)
    assert b"File too large" in done.stderr
    assert path.read_bytes() == b"first\n"
