import csv
import io
import json
import re
from xml.etree import ElementTree

import pytest
from rich.console import Console

from fde_gym.engine.errors import UsageError
from fde_gym.report.folder import write_report
from fde_gym.report.results import Entry, Results
from fde_gym.report.summary import summarise
from fde_gym.report.terminal import print_summary

NAME = "=<b>$\\x$[/b]\x1b模"
SHOWN = "=<b>$\\x$[/b]\\x1b模"
RESULTS = Results(
    [
        Entry(agent=NAME, task="s/a", level="L3", score=-0.25, credit=0, waits=2, canary=True),
        *[Entry(agent=NAME, task="s/a", level="L3", error="<script>alert(1)</script>")] * 9,
        Entry(agent="down", task="s/a", level="L3", error="@outage"),
    ],
    [NAME, "down"],
    scripted=frozenset({"down"}),
    unsandboxed=True,
)
NOTICES = ("not intelligence", "sandbox `none`", "canary is in 1 transcript", "10 of 11 episodes")


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("report")
    write_report(RESULTS, folder)
    return folder


def test_summary_json_has_exactly_the_documented_lists(folder):
    summary = json.loads((folder / "summary.json").read_text())
    place = {"agent": NAME, "level": "L3"}
    mean = {"mean": -0.25, "ci_low": None, "ci_high": None, "episodes": 1, "errors": 9, "solved": 0}
    point = {"interactions": 2, "score": -0.25, "credit": 0, "on_frontier": True}
    assert list(summary) == ["levels", "decay", "pareto", "blocked", "twins", "hard_pairs"]
    assert summary["levels"][0] == summary["decay"][0] == place | mean
    assert summary["pareto"] == [place | point]


def test_the_page_keeps_text_as_text_and_fetches_nothing(folder):
    page = (folder / "index.html").read_text()
    assert "=&lt;b&gt;$" in page
    assert "&lt;script&gt;alert(1)" in page
    assert "<script" not in page
    assert re.findall(r'src="(\w+):', page) == ["data", "data"]
    assert "://" not in page


def test_the_page_carries_every_notice(folder):
    page = (folder / "index.html").read_text()
    assert [notice for notice in NOTICES if notice not in page] == []


def test_the_terminal_keeps_text_as_text_and_carries_every_notice():
    screen = io.StringIO()
    print_summary(Console(file=screen, width=200), summarise(RESULTS), RESULTS)
    assert [text for text in (SHOWN, "(9 errors)", *NOTICES) if text not in screen.getvalue()] == []


def test_no_csv_cell_is_a_formula_and_negative_numbers_stay_numbers(folder):
    with (folder / "results.csv").open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file))
    assert (rows[0]["agent"], rows[0]["score"], rows[0]["canary"]) == (f"'{NAME}", "-0.25", "True")
    assert (rows[10]["error"], rows[10]["score"]) == ("'@outage", "")


@pytest.mark.parametrize("plot", ["decay", "pareto"])
def test_plots_keep_text_as_text(folder, plot):
    assert SHOWN in "".join(ElementTree.parse(folder / f"{plot}.svg").getroot().itertext())
    assert (folder / f"{plot}.png").read_bytes().startswith(b"\x89PNG")


def test_a_report_does_not_write_over_a_users_file(tmp_path):
    (tmp_path / "results.csv").write_text("mine")
    with pytest.raises(UsageError, match=r"results\.csv is not part of an earlier report"):
        write_report(RESULTS, tmp_path)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]
