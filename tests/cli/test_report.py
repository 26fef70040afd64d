import json
import os
import subprocess
import sys

import pytest

from fde_gym.analysis.records import ANALYSIS
from fde_gym.cli.report import report
from fde_gym.engine.errors import UsageError
from fde_gym.report.folder import FILES
from tests.cli.invoke import invoke
from tests.report.made_up import analysis
from tests.report.test_episodes import words
from tests.runs.made_up import row, write_run


def test_a_report_goes_inside_its_run_and_leaves_the_records_alone(tmp_path):
    write_run(tmp_path, [row(0.25)])
    records = (tmp_path / "results.jsonl").read_bytes()
    assert "0.25" in invoke(report, tmp_path).stdout
    assert {path.name for path in (tmp_path / "report").iterdir()} == {*FILES, "episodes"}
    assert 'href="episodes/index.html"' in (tmp_path / "report/index.html").read_text()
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


def test_a_report_written_into_its_run_leaves_the_episodes_folder_alone(tmp_path):
    write_run(tmp_path, [row()])
    assert "No page per episode" in invoke(report, tmp_path, "--out", tmp_path).stderr
    assert list((tmp_path / "episodes").iterdir()) == []
    assert "episodes/index.html" not in (tmp_path / "index.html").read_text()


def test_a_csv_file_is_reported_beside_itself(tmp_path):
    source = tmp_path / "results.csv"
    source.write_text("agent;task;level;score\nann;a;L3;0,2\nann;b;L3;0,6\n")
    invoke(report, source)
    [level] = json.loads((tmp_path / "results-report/summary.json").read_text())["levels"]
    assert (level["mean"], level["episodes"]) == (0.4, 2)
    assert "episodes/index.html" not in (tmp_path / "results-report/index.html").read_text()


def test_a_reports_own_csv_gives_the_same_means_and_is_never_written_over(tmp_path):
    write_run(tmp_path, [row(0.2), row(0.9, task="shop/other"), row(error="down", repeat=1)])
    invoke(report, tmp_path)
    source = tmp_path / "report/results.csv"
    (tmp_path / "link.csv").symlink_to(source)
    table = tmp_path / "report/tables/levels.csv"
    table.write_bytes(source.read_bytes())
    for path in (source, tmp_path / "link.csv", table):
        with pytest.raises(UsageError, match="would write over"):
            invoke(report, path, "--out", tmp_path / "report")
    invoke(report, source, "--out", tmp_path / "again")
    assert (tmp_path / "again/results.csv").read_bytes() == source.read_bytes()
    first, second = (
        json.loads((tmp_path / name / "summary.json").read_text()) for name in ("report", "again")
    )
    assert (first["levels"], first["decay"]) == (second["levels"], second["decay"])


def test_a_name_that_the_terminal_cannot_show_is_spelt_out(tmp_path):
    source = tmp_path / "results.csv"
    source.write_text("agent,task,level,score\nZoë,a,L3,1\n", encoding="utf-8")
    command = [sys.executable, "-m", "fde_gym", "report", source]
    plain = os.environ | {"PYTHONIOENCODING": "ascii"}
    assert b"Zo\\xeb" in subprocess.run(command, env=plain, capture_output=True, check=True).stdout


def test_a_missing_csv_file_is_named(tmp_path):
    with pytest.raises(UsageError, match=r"cannot read .*gone\.csv \(No such file"):
        invoke(report, tmp_path / "gone.csv")


def test_a_weight_moves_the_process_score_everywhere_and_the_score_nowhere(tmp_path):
    ann, bob = row(0.25), row(0.75, agent="bob")
    rows = [analysis(ann, rest=0, planning=1), analysis(bob, rest=0, recovery=0.9)]
    write_run(tmp_path, [ann, bob]).write_derived(ANALYSIS, rows)
    invoke(report, tmp_path, "--weight", "planning=0.25", "--weight", "exploration=0")
    folder = tmp_path / "report"
    summary = json.loads((folder / "summary.json").read_text())
    assert [one["mean"] for one in summary["levels"]] == [0.25, 0.75]
    assert [one["process"] for one in summary["process"]] == [0.25, 0.18]
    assert "bob,L3,1,1,0.75,0.18," in (folder / "tables/process.csv").read_text()
    assert "Process: 0.250" in words(folder / f"episodes/{ann.episode_id}.html")
    page = words(folder / "index.html")
    assert "bob L3 1 of 1 50% 2.00 1.00 1 100% 25%" in page
    assert "Within agents r is n/a, and between agents n/a" in page
    assert "ranking by process is ann† > bob. It changes" in page
    assert "Planning down by half: bob > ann† Recovery up by half: bob > ann†" in page


def test_released_milestones_are_marked_and_never_pooled_with_ordinary_results(tmp_path):
    hidden, released = (
        write_run(tmp_path / mode, [row(agent=mode)], rules={"milestones": mode}).folder
        for mode in ("hidden", "released")
    )
    for run in (hidden, released):
        texts = [" ".join(invoke(report, run).stdout.split()), words(run / "report/index.html")]
        texts.append(words(run / f"report/episodes/{row(agent=run.name).episode_id}.html"))
        assert ["with released milestones" in text for text in texts] == [run == released] * 3
    csv = "report/results.csv"
    for first in (hidden, hidden / csv):
        for second in (released, released / csv):
            with pytest.raises(UsageError, match=r"milestones.*report each on its own"):
                invoke(report, first, second, "--out", tmp_path / "both")
    assert not (tmp_path / "both").exists()
