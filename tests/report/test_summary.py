import pytest

from fde_gym.report.results import Entry, Results
from fde_gym.report.summary import LevelMean, summarise


def entry(score, task="s/a", level="L3", agent="ann", **rest):
    return Entry(agent=agent, task=task, level=level, score=score, **rest)


def summary_of(*entries, **rest):
    return summarise(Results(list(entries), list(dict.fromkeys(e.agent for e in entries)), **rest))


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


def test_the_frontier_holds_the_unbeaten_agents_of_each_level():
    points = summary_of(
        entry(0.0, agent="idle"),
        entry(0.2, agent="quiet"),
        entry(0.3, agent="asks", messages=1, trials=1, waits=1),
        entry(0.1 + 0.2, agent="twin", messages=3),
        entry(0.3, agent="spams", messages=9),
        entry(1.0, agent="idle", level="L0"),
    ).pareto
    assert {(p.agent, p.level, p.interactions) for p in points if p.on_frontier} == {
        ("idle", "L0", 0),
        ("quiet", "L3", 0),
        ("asks", "L3", 3),
        ("twin", "L3", 3),
    }
