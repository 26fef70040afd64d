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
LOST = {"lost_undiscovered": 0.5, "lost_unapplied": 0.5, "lost_incidents": 0, "lost_cost": 0.25}
RESULTS = Results(
    [
        Entry(
            agent=NAME, task="s/a", level="L3", score=-0.25, credit=0, waits=2, canary=True, **LOST
        ),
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


def test_summary_json_leads_with_the_three_documented_lists(folder):
    summary = json.loads((folder / "summary.json").read_text())
    place = {"agent": NAME, "level": "L3"}
    mean = {"mean": -0.25, "ci_low": None, "ci_high": None, "episodes": 1, "errors": 9, "solved": 0}
    point = {"interactions": 2, "score": -0.25, "credit": 0, "on_frontier": True}
    assert list(summary)[:3] == ["levels", "decay", "pareto"]
    assert summary["levels"][0] == summary["decay"][0] == place | mean
    assert summary["pareto"] == [place | point]


def test_the_page_keeps_text_as_text_and_fetches_nothing(folder):
    page = (folder / "index.html").read_text()
    assert "=&lt;b&gt;$" in page
    assert "&lt;script&gt;alert(1)" in page
    assert "<script" not in page
    assert re.findall(r'src="(\w+):', page) == ["data"] * 4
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


@pytest.mark.parametrize("plot", ["decay", "lost", "pareto", "pareto-credit"])
def test_plots_keep_text_as_text(folder, plot):
    assert SHOWN in "".join(ElementTree.parse(folder / f"{plot}.svg").getroot().itertext())
    assert (folder / f"{plot}.png").read_bytes().startswith(b"\x89PNG")


def test_a_report_does_not_write_over_a_users_file(tmp_path):
    (tmp_path / "results.csv").write_text("mine")
    with pytest.raises(UsageError, match=r"results\.csv is not part of an earlier report"):
        write_report(RESULTS, tmp_path)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


def test_each_list_of_the_summary_has_a_csv_file_with_the_same_figures(folder):
    for name, items in json.loads((folder / "summary.json").read_text()).items():
        with (folder / f"tables/{name}.csv").open(encoding="utf-8", newline="") as file:
            rows = list(csv.DictReader(file))
        for item, row in zip(items, rows, strict=True):
            assert list(item) == list(row)
            for key, value in item.items():
                expected = f"'{NAME}" if value in (NAME, [NAME]) else value
                assert row[key] == {"None": "", "['down']": "down"}.get(str(value), str(expected))


def test_episode_pages_are_linked_only_when_they_exist(folder, bare):
    assert "episodes/index.html" not in (folder / "index.html").read_text()
    assert 'href="episodes/index.html"' in (bare / "index.html").read_text()


@pytest.fixture(scope="module")
def bare(tmp_path_factory):
    """Scores and nothing else, at a level whose name is markup."""
    folder = tmp_path_factory.mktemp("bare")
    entries = [
        Entry(agent=agent, task=task, level="<i>hard", score=score)
        for agent, task, score in [("ann", "a", 0.5), ("ann", "b", 1), ("bob", "a", 0.25)]
    ]
    write_report(Results(entries, ["ann", "bob"]), folder, episode_pages=True)
    return folder


@pytest.mark.parametrize(
    ("plot", "reason"),
    [("lost", "no episode has been analysed"), ("pareto", "messages, trials or waits")],
)
def test_a_plot_that_cannot_be_drawn_says_why(bare, plot, reason):
    assert reason in (bare / "index.html").read_text()
    assert reason in (bare / f"{plot}.svg").read_text()


def test_the_page_shows_unknown_figures_as_unknown_and_counts_the_cells_left_out(bare):
    page = (bare / "index.html").read_text()
    assert "<i>" not in page
    words = " ".join(re.sub(r"<[^>]+>", " ", page).split())
    assert "bob 0.250 n/a 1 0 0 of 1 0% n/a n/a n/a n/a" in words
    assert "&lt;i&gt;hard 1 1 ann 0.500 0.500" in words
    assert "It leads bob by 0.25, but one task gives no interval" in words
