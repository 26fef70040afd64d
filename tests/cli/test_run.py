import json

import pytest

from fde_gym.cli.main import main
from fde_gym.cli.run import run
from fde_gym.engine.errors import GymError, UsageError
from fde_gym.engine.events import read_events
from fde_gym.runs.job import Played
from tests.cli.invoke import invoke
from tests.model_server import REFUSED_KEY, SPENT_QUOTA, Failure, ModelServer, call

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
    assert header["agents"]["best"] == {"spec": "engineer", "scripted": True, "config": {}}
    assert header["options"]["max_steps"] == 90
    assert header["options"]["sandbox"] != "auto"


def test_errors_are_recorded_shown_once_and_give_exit_status_1(tmp_path, monkeypatch):
    def failing(self, jobs):
        yield from (Played(job.failed("[/red] outage\x1b", 0)) for job in jobs)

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
        (["--concurrency", "0"], "--concurrency is 0"),
        (["--max-usd", "0"], "--max-usd is 0"),
        (["--max-usd", "nan"], "--max-usd is nan"),
        (["--agent", "openai:homemade", "--max-usd", "5"], "openai:homemade, whose price"),
        (["--cost-scale", "-1"], "cost_scale"),
        (["--sandbox", "jail"], "jail"),
    ],
)
def test_a_mistake_is_named_before_anything_is_written(tmp_path, flags, named):
    with pytest.raises(UsageError, match=named):
        invoke(run, "--agent", "noop", *BASE, *flags, "--out", tmp_path / "run")
    assert list(tmp_path.iterdir()) == []


def test_a_dry_run_counts_and_writes_nothing(tmp_path):
    out = tmp_path / "run"
    flags = ["--agent", "noop", *BASE, "--out", out]
    assert invoke(run, *flags, "--dry-run").stdout == "1 episode to play, 0 already done.\n"
    assert not out.exists()
    invoke(run, *flags)
    before = (out / "run.json").read_bytes()
    more = invoke(run, *flags, "--agent", "literal", "--seeds", "3", "--dry-run")
    assert more.stdout == "5 episodes to play, 1 already done.\n"
    assert (out / "run.json").read_bytes() == before
    assert "0 episodes graded, 0 errors, 1 already done" in invoke(run, *flags).stdout


def model_run(server, out, *flags, agent="openai:any"):
    where = ["--base-url", server.url, "--workers", "1", "--out", out]
    return invoke(run, "--agent", agent, *BASE, *where, *flags)


def test_nine_failures_in_ten_stand_beside_the_mean_and_only_they_are_retried(tmp_path):
    with ModelServer(lambda _: call("submit") if server.count == 1 else Failure()) as server:
        assert "1 episode graded, 9 errors" in model_run(server, tmp_path, "--repeats", 10).stdout
    assert main(["report", str(tmp_path)]) == 0
    [level] = json.loads((tmp_path / "report" / "summary.json").read_text())["levels"]
    assert (level["episodes"], level["errors"], level["mean"]) == (1, 9, 0)
    with ModelServer() as moved:
        assert model_run(moved, tmp_path, "--repeats", 10).exit_code == 0
    assert moved.count == 9
    assert [row["error"] for row in rows_in(tmp_path)] == [None] * 10


@pytest.mark.parametrize(
    ("agent", "failure", "cause"),
    [("openai:any", REFUSED_KEY, "answered 401"), ("anthropic:any", SPENT_QUOTA, "quota is spent")],
)
def test_a_refused_account_stops_the_run_at_once_and_it_resumes(tmp_path, agent, failure, cause):
    flags = ["--repeats", 3, "--concurrency", 1]
    with ModelServer([call("read_file", path="README.md"), failure]) as server:
        with pytest.raises(GymError, match=f"{cause}.*same command again"):
            model_run(server, tmp_path, *flags, agent=agent)
        assert server.count == 2
        assert [row["tokens_in"] for row in rows_in(tmp_path)] == [100]
        server.script = []
        assert model_run(server, tmp_path, *flags, agent=agent).exit_code == 0
    assert [row["error"] for row in rows_in(tmp_path)] == [None] * 3


def test_the_cap_leaves_the_rest_pending_and_says_how_to_go_on(tmp_path):
    agents, out = tmp_path / "agents.yaml", tmp_path / "run"
    # 100 tokens in and 10 out, at these prices a million, are $0.25.
    agents.write_text("agents: {m: {agent: 'openai:any', prices: {input: 2000, output: 5000}}}")
    with ModelServer() as server:
        capped = model_run(server, out, "--repeats", 6, "--max-usd", 1, agent=agents)
        assert (capped.exit_code, server.count) == (0, 4)
        assert "Known spending: $1.00" in capped.stdout
        assert "2 episodes pending. To go on, run the same command with a higher" in capped.stdout
        model_run(server, out, "--repeats", 6, "--max-usd", 2, agent=agents)
    assert [row["usd"] for row in rows_in(out)] == pytest.approx([0.25] * 6)
