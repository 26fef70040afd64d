from fde_gym.analysis.records import ANALYSIS
from fde_gym.report.episodes.timeline import timeline
from tests.report.made_up import analysis, milestones
from tests.report.test_episodes import words, write_pages
from tests.runs.made_up import row, write_run


def test_a_page_draws_each_status_with_its_own_mark_and_lists_the_pillars_parts(tmp_path):
    run = write_run(tmp_path / "run", [row()])
    states = [(0, "", "a", ""), (2, "a", "b", ""), (5, "", "a", "a"), (7, "ab", "", "")]
    run.write_derived(ANALYSIS, [analysis(row(), *states, planning=0.9)])
    text = words(write_pages(tmp_path / "out", run) / f"{row().episode_id}.html")
    assert "Step 0 2 5 7 Read ○ ✓ ✗ ✓ <b>Decide · ○ · ✓" in text
    assert (
        "2 regressions, 1 never mended. The plan recovered 100% of the milestones and 25%" in text
    )
    assert "Process: 0.560" in text
    assert "Planning 0.15 0.90 plan first 1.00; order 0.25" in text


def test_a_long_timeline_merges_states_that_are_alike_and_keeps_the_regression():
    passing = [(step, "a", "b", "") for step in range(200)]
    passing[50] = (50, "", "a", "a")
    drawn = timeline(milestones(*passing))
    assert [(c.first, c.last, c.statuses[0]) for c in drawn.columns] == [
        (0, 49, "passed"),
        (50, 50, "regressed"),
        (51, 199, "passed"),
    ]


def test_a_timeline_that_never_settles_loses_its_middle():
    states = [(n, "", "a", "a") if n % 2 else (n, "a", "b", "") for n in range(250)]
    drawn = timeline(milestones(*states))
    assert [column.first for column in drawn.columns] == [*range(100), *range(150, 250)]
    assert drawn.left_out == 50
