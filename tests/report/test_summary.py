import pytest

from fde_gym.report.summary import LevelMean
from tests.report.made_up import entry, summary_of


def test_repeats_are_averaged_before_tasks():
    [row] = summary_of(entry(0.0), entry(0.3), entry(0.3), entry(1.0, "s/b")).levels
    assert (row.mean, row.episodes) == (0.6, 4)


def test_errors_are_counted_beside_the_mean_and_never_in_it():
    summary = summary_of(entry(0.9), *[entry(None, error="outage")] * 9)
    assert summary.levels == [LevelMean("ann", "L3", 0.9, None, None, 1, 9, 1)]


def test_an_agent_with_only_errors_has_no_mean_and_no_pareto_point():
    summary = summary_of(entry(None, error="outage"))
    assert summary.levels == [LevelMean("ann", "L3", None, None, None, 0, 1, 0)]
    assert summary.pareto == []


def test_decay_keeps_only_tasks_graded_at_every_level():
    summary = summary_of(
        entry(1.0, "s/a", "L0"),
        entry(0.0, "s/b", "L0"),
        entry(0.2, "s/c", "L0"),
        entry(0.5, "s/a", "L3"),
        entry(None, "s/b", "L3", error="outage"),
    )
    assert [(row.level, row.mean) for row in summary.levels] == [("L0", 0.4), ("L3", 0.5)]
    assert [(row.level, row.mean) for row in summary.decay] == [("L0", 1.0), ("L3", 0.5)]


def test_a_task_is_solved_by_its_mean_unless_a_repeat_had_an_incident():
    [row] = summary_of(
        *(entry(score, "s/just") for score in (0.7, 0.9)),
        *(entry(score, "s/short") for score in (0.6, 0.9)),
        *[entry(1.0, "s/harm")] * 9,
        entry(0.0, "s/harm", incidents=1),
    ).levels
    assert row.solved == 1


@pytest.mark.parametrize(
    ("scale", "score", "cost", "solved"), [(4, 0.6, 0.4, 1), (0.1, 0.97, 0.03, 0), (0, 1, 0, 0)]
)
def test_solved_is_judged_at_unscaled_prices(scale, score, cost, solved):
    [row] = summary_of(entry(score, cost=cost, solved=bool(solved)), cost_scale=scale).levels
    assert row.solved == solved


@pytest.mark.parametrize(
    ("given", "shown"),
    [(["L10", "L2"], ["L2", "L10"]), (["easy", "medium", "hard"], ["easy", "medium", "hard"])],
)
def test_levels_are_ordered_by_number_or_else_as_given(given, shown):
    summary = summary_of(*(entry(0.5, level=level) for level in given))
    assert [row.level for row in summary.levels] == shown
