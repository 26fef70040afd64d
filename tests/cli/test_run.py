import json

import pytest

from fde_gym.cli.run import run
from fde_gym.engine.errors import UsageError
from fde_gym.engine.events import read_events
from tests.cli.invoke import invoke

BASE = ["--task", "corner-shop/base"]


def rows_in(folder):
    return [json.loads(line) for line in (folder / "results.jsonl").read_text().splitlines()]


def test_a_run_records_every_episode_under_the_options_given(tmp_path):
    agents = ["--agent", "noop", "--agent", "best=engineer", "--level", "L1", "--level", "L3"]
    rules = ["--cost-scale", "0", "--max-steps", "90", "--workers", "2"]
    result = invoke(run, *agents, *BASE, *rules, "--out", tmp_path)
    assert result.exit_code == 0
    assert "4 episodes graded, 0 errors" in result.stdout
    rows = rows_in(tmp_path)
    assert sorted((row["agent"], row["level"], row["score"]) for row in rows) == [
        ("best", "L1", 1),
        ("best", "L3", 1),
        ("noop", "L1", 0),
        ("noop", "L3", 0),
    ]
    assert all(list(read_events(tmp_path / "episodes" / row["episode_id"])) for row in rows)
    header = json.loads((tmp_path / "run.json").read_text())
    assert header["agents"]["best"] == {"spec": "engineer", "scripted": True}
    assert header["options"]["max_steps"] == 90
    assert header["options"]["sandbox"] != "auto"


def test_errors_are_recorded_shown_once_and_give_exit_status_1(tmp_path, monkeypatch):
    def failing(self, jobs):
        yield from (job.failed("[/red] outage\x1b", 0) for job in jobs)

    monkeypatch.setattr("fde_gym.runs.workers.LocalWorkers.__call__", failing)
    result = invoke(run, "--agent", "noop", *BASE, "--repeats", "3", "--out", tmp_path)
    assert result.exit_code == 1
    assert result.stderr.count("[/red] outage\\x1b") == 1
    assert "0 episodes graded, 3 errors" in result.stdout
    assert [row["score"] for row in rows_in(tmp_path)] == [None] * 3


@pytest.mark.parametrize(
    ("flags", "named"),
    [
        (["--agent", "wizard"], "wizard"),
        (["--agent", "noop"], "two agents have the label 'noop'"),
        (["--agent", "a\udcff=noop"], "not printable"),
        (["--task", "nowhere/*"], "nowhere"),
        (["--level", "L4"], "no level 'L4'"),
        (["--split", "dev"], "dev"),
        (["--seeds", "0"], "--seeds is 0"),
        (["--repeats", "-1"], "--repeats is -1"),
        (["--workers", "0"], "--workers is 0"),
        (["--cost-scale", "-1"], "cost_scale"),
        (["--sandbox", "jail"], "jail"),
    ],
)
def test_a_mistake_is_named_before_anything_is_written(tmp_path, flags, named):
    with pytest.raises(UsageError, match=named):
        invoke(run, "--agent", "noop", *BASE, *flags, "--out", tmp_path / "run")
    assert list(tmp_path.iterdir()) == []
