import json

import pytest

from fde_gym.cli.report import report
from fde_gym.engine.errors import UsageError
from tests.cli.invoke import invoke
from tests.runs.made_up import row, write_run


def test_a_report_goes_inside_its_run_and_leaves_the_records_alone(tmp_path):
    write_run(tmp_path, [row(0.25)])
    records = (tmp_path / "results.jsonl").read_bytes()
    assert "0.25" in invoke(report, tmp_path).stdout
    assert sorted(path.name for path in (tmp_path / "report").iterdir()) == [
        "decay.png",
        "decay.svg",
        "index.html",
        "pareto.png",
        "pareto.svg",
        "results.csv",
        "summary.json",
    ]
    assert (tmp_path / "results.jsonl").read_bytes() == records


def test_several_runs_pool_into_the_folder_that_out_names(tmp_path):
    runs = [write_run(tmp_path / str(score), [row(score)]).folder for score in (0.2, 0.6)]
    with pytest.raises(UsageError, match="add --out"):
        invoke(report, *runs)
    invoke(report, *runs, "--out", tmp_path / "both")
    [level] = json.loads((tmp_path / "both/summary.json").read_text())["levels"]
    assert (level["mean"], level["episodes"]) == (0.4, 2)


def test_a_folder_that_is_not_a_run_is_named(tmp_path):
    with pytest.raises(UsageError, match=r"cannot read .*run\.json"):
        invoke(report, tmp_path)
