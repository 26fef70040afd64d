import random

import pytest

from fde_gym.report.comparisons import Compared, contests, differences
from fde_gym.report.means import group
from fde_gym.report.results import Results
from tests.report.made_up import entry, summary_of


def played(agent, *scores):
    return [entry(score, f"s/{task}", agent=agent) for task, score in enumerate(scores)]


def test_a_difference_is_paired_by_task_and_names_the_better_agent_first():
    # Gaps 0.1, 0.2 and 0.3: 0.2 +- 4.303 * 0.1 / sqrt(3) = 0.2484.
    [row] = summary_of(*played("ann", 0.0, 0.7, 0.2), *played("bob", 0.1, 0.9, 0.5)).differences
    assert (row.agent, row.other, row.mean, row.tasks) == ("bob", "ann", 0.2, 3)
    assert (row.ci_low, row.ci_high) == pytest.approx((-0.0484, 0.4484), abs=1e-4)


def test_the_ceiling_takes_the_best_model_on_each_task():
    entries = [*played("ann", 0.9, 0.1), *played("bob", 0.1, 0.7), *played("script", 1, 1)]
    [row] = summary_of(*entries, scripted=frozenset({"script"})).ceilings
    assert (row.mean, row.best_agent, row.best_mean) == (0.8, "ann", 0.5)


def test_comparisons_leave_out_cells_that_an_agent_failed_or_never_reached():
    summary = summary_of(
        *(entry(score, repeat=n, messages=n) for n, score in enumerate((0.5, 1, 1))),
        entry(0.6, agent="bob", repeat=0, messages=0),
        entry(None, agent="bob", repeat=1, error="outage"),
        entry(None, agent="down", repeat=0, error="outage"),
    )
    assert summary.compared == [Compared("L3", cells=1, left_out=2, absent=["down"])]
    assert [(row.agent, row.mean) for row in summary.differences] == [("bob", 0.1)]
    assert [row.mean for row in summary.ceilings] == [0.6]
    assert [(point.interactions, point.score) for point in summary.pareto] == [(0, 0.5), (0, 0.6)]


def test_agents_with_no_cell_in_common_are_not_compared():
    summary = summary_of(entry(1, "s/a", messages=1), entry(0, "s/b", agent="bob", messages=1))
    assert summary.compared == [Compared("L3", cells=0, left_out=2, absent=[])]
    assert summary.differences == summary.ceilings == summary.pareto == []


def test_intervals_of_differences_cover_the_true_gap_about_95_times_in_100():
    draw = random.Random(0).gauss
    covered = 0
    for _ in range(2000):
        entries = []
        for scenario in range(6):
            ease, gap = draw(0.4, 0.3), draw(0.1, 0.1)
            entries += [
                entry(draw(ease + lead, 0.05), f"{scenario}/{variant}", agent=agent)
                for agent, lead in (("ann", gap), ("bob", 0))
                for variant in "xy"
            ]
        results = Results(entries, ["ann", "bob"])
        [row] = differences(*contests(group(results), results))
        covered += row.ci_low <= (0.1 if row.agent == "ann" else -0.1) <= row.ci_high
    assert 0.935 <= covered / 2000 <= 0.965
