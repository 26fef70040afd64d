import pytest

from fde_gym.engine.errors import UsageError
from fde_gym.report.weights import read_weights
from tests.report.made_up import entry, pillars, summary_of


def played(agent, *points):
    """Each point is a process score and a score, on a task of its own."""
    return [entry(y, f"s/{i}", agent=agent, **pillars(x)) for i, (x, y) in enumerate(points)]


def test_process_is_averaged_by_task_over_the_analysed_episodes_and_leaves_the_score_alone():
    summary = summary_of(
        entry(0.2, **pillars(0, planning=1)),
        entry(0.4, **pillars(0)),
        entry(0.9, "s/b", **pillars(0, planning=1, recovery=1)),
        entry(0, "s/c"),
    )
    [row] = summary.process
    assert (row.analysed, row.episodes, row.score) == (3, 4, 0.6)
    assert (row.planning, row.recovery, row.process) == (0.75, 0.5, 0.2125)
    assert summary.levels[0].mean == 0.4


def test_what_the_plan_recovered_is_over_the_episodes_that_have_one():
    [row] = summary_of(
        entry(1, coverage=1, regressions=3, unmended=0, plan_nodes=0.5),
        entry(1, "s/b", coverage=0.5, regressions=2, unmended=1),
        entry(1, "s/c"),
    ).milestones
    assert (row.analysed, row.coverage, row.regressions, row.unmended) == (2, 0.75, 2.5, 0.5)
    assert (row.planned, row.plan_nodes, row.plan_edges) == (1, 0.5, None)


def test_results_that_were_not_analysed_have_no_process():
    summary = summary_of(entry(1))
    assert summary.milestones == summary.process == summary.process_rankings == []


def test_the_moves_that_change_the_ranking_are_named():
    # 0.15 against 0.20 * 0.9 = 0.18. Planning up gives 0.225, and recovery down 0.09.
    summary = summary_of(
        entry(1, **pillars(0, planning=1)), entry(1, agent="bob", **pillars(0, recovery=0.9))
    )
    [ranking] = summary.process_rankings
    assert (ranking.agents, ranking.ranks, ranking.holds) == (["bob", "ann"], [1, 2], False)
    assert [(c.pillar, c.factor, c.agents) for c in summary.ranking_changes] == [
        ("planning", 1.5, ["ann", "bob"]),
        ("recovery", 0.5, ["ann", "bob"]),
    ]


def test_a_ranking_is_over_shared_cells_and_equal_agents_share_a_rank():
    ann = played("ann", (0.2, 0), (1, 0))
    summary = summary_of(*ann, *played("bob", (0.4, 0)), *played("cat", (0.4, 0)))
    [ranking] = summary.process_rankings
    assert (ranking.cells, ranking.agents, ranking.ranks) == (1, ["bob", "cat", "ann"], [1, 1, 3])
    assert (ranking.holds, summary.ranking_changes) == (True, [])


@pytest.mark.parametrize("others", [[], [entry(1, "s/z", agent="bob", **pillars())]])
def test_one_agent_or_no_shared_cell_gives_no_verdict(others):
    assert summary_of(entry(1, **pillars()), *others).process_rankings[0].holds is None


def test_process_can_go_with_score_within_agents_and_against_it_between_them():
    # In tenths from each agent's means: x is -1, 0, 1 and y is -1, 1, 0, so r is 1 / 2.
    # The means are (2, 8), (5, 2) and (8, 5), so r is -9 / 18.
    summary = summary_of(
        *played("ann", (0.1, 0.7), (0.2, 0.9), (0.3, 0.8)),
        *played("bob", (0.4, 0.1), (0.5, 0.3), (0.6, 0.2)),
        *played("cat", (0.7, 0.4), (0.8, 0.6), (0.9, 0.5)),
    )
    [ranking] = summary.process_rankings
    assert [row.correlation for row in summary.process] == [0.5] * 3
    assert (ranking.within, ranking.between) == (0.5, -0.5)


@pytest.mark.parametrize(
    "points",
    [
        [(0.1, 0.2), (0.3, 0.4)],
        [(0.1, 0.1), (0.2, 0.1), (0.3, 0.1)],
        [(0.3, 0.1), (0.1 + 0.2, 0.5), (0.3, 0.9)],
    ],
)
def test_two_points_or_a_constant_side_give_no_correlation(points):
    summary = summary_of(*played("ann", *points), *played("bob", (0.9, 0.9)))
    [ranking] = summary.process_rankings
    assert (summary.process[0].correlation, ranking.within, ranking.between) == (None, None, None)


def test_weights_are_scaled_to_sum_to_one():
    weights = read_weights(["planning=1.25", "atomic-changes=0"])
    assert (weights["planning"], weights["recovery"], weights["atomic_changes"]) == (0.625, 0.1, 0)


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        (["speed=1"], "speed"),
        (["planning=1", "planning=2"], "twice"),
        ([f"{name}=0" for name in pillars()], "every pillar to 0"),
        *[([f"planning{x}"], "from 0 to 1000") for x in ("", "=", "=x", "=-1", "=nan", "=inf")],
    ],
)
def test_a_bad_weight_is_refused_with_its_cause(settings, cause):
    with pytest.raises(UsageError, match=cause):
        read_weights(settings)
