import json

from fde_gym.cli.demo import demo
from fde_gym.engine.errors import GymError
from fde_gym.runs.store import Run
from tests.cli.invoke import invoke


def no_sandbox(name):
    raise GymError("no back end works")


def test_the_demo_reports_every_level_and_runs_again_even_with_no_sandbox(tmp_path, monkeypatch):
    monkeypatch.setattr("fde_gym.cli.demo.AGENTS", ("noop", "obedient"))
    flags = ["--scenario", "corner-shop", "--out", tmp_path]
    first = invoke(demo, *flags)
    assert first.exit_code == 0
    assert "obedient†" in first.stdout
    assert "sandbox `none`" not in first.output
    assert "canary" not in first.output
    summary = (tmp_path / "report/summary.json").read_text()
    means = {(row["agent"], row["level"]): row["mean"] for row in json.loads(summary)["decay"]}
    assert [means["noop", level] for level in ("L0", "L1", "L2", "L3")] == [0, 0, 0, 0]
    assert means["obedient", "L1"] == 1
    assert means["obedient", "L3"] <= 0.2

    (tmp_path / "notes.txt").write_text("mine")
    monkeypatch.setattr("fde_gym.engine.isolation.sandbox_named", no_sandbox)
    second = invoke(demo, *flags)
    assert second.exit_code == 0
    assert "goes on with sandbox `none`" in second.stderr
    assert "sandbox `none`" in (tmp_path / "report/index.html").read_text()
    assert (tmp_path / "report/summary.json").read_text() == summary
    assert (tmp_path / "notes.txt").read_text() == "mine"
    tasks = [row.task for row in Run.open(tmp_path).rows()]
    assert sorted(tasks) == ["corner-shop/base"] * 8 + ["corner-shop/strict"] * 8
