from fde_gym.report.details import Details, TaskMean
from fde_gym.report.losses import LostScore
from tests.report.made_up import entry, summary_of


def test_pass_k_is_the_chance_that_k_episodes_of_a_task_are_all_solved():
    # s/a: 2 of 3 solved, so 2/3, 1/3 and 0. s/b: 2 of 2, and too few for k = 3.
    summary = summary_of(
        entry(0.8), entry(0.9), entry(0.9, incidents=1), *[entry(0.5, "s/b", solved=True)] * 2
    )
    rates = [(row.k, round(row.rate, 3), row.tasks) for row in summary.pass_k]
    assert rates == [(1, 0.833, 2), (2, 0.667, 2), (3, 0, 1)]


def test_a_score_alone_leaves_every_other_figure_unknown():
    assert summary_of(entry(0.5)).details == [Details("ann", "L3", 1, *[None] * 8)]


def test_the_share_of_facts_skips_tasks_that_have_none():
    [row] = summary_of(
        entry(0, facts_obtained=1, facts_total=4, incidents=2),
        entry(0, facts_obtained=3, facts_total=4, incidents=1),
        entry(0, "s/b", facts_obtained=1, facts_total=1, incidents=0),
        entry(0, "s/c", facts_obtained=0, facts_total=0, incidents=0),
    ).details
    assert (row.facts_share, row.incidents) == (0.75, 3)


def test_errors_are_paid_for_and_one_unknown_amount_makes_a_figure_unknown():
    [row] = summary_of(
        entry(0, usd=0.1, tokens_in=100, tokens_out=10),
        entry(0, usd=0.3, tokens_in=300),
        entry(None, error="outage", usd=0.05),
    ).details
    assert (row.usd, row.usd_total, row.tokens_in, row.tokens_out) == (0.2, 0.45, 200, None)


def test_interactions_count_the_kinds_that_the_results_record():
    summary = summary_of(entry(0, messages=2, trials=1), entry(0, agent="bob", trials=1))
    assert [row.interactions for row in summary.details] == [3, None]
    assert [point.agent for point in summary.pareto] == ["ann"]


def test_a_task_with_only_errors_has_no_mean():
    summary = summary_of(entry(0.2), entry(0.6), entry(None, "s/b", error="outage"))
    assert summary.tasks == [
        TaskMean("ann", "L3", "s/a", 0.4, 2, 0, None),
        TaskMean("ann", "L3", "s/b", None, 0, 1, None),
    ]


def test_the_lost_parts_and_the_score_of_the_analysed_episodes_sum_to_one():
    def analysed(score, task, *parts):
        names = ("lost_undiscovered", "lost_unapplied", "lost_incidents", "lost_cost")
        return entry(score, task, **dict(zip(names, parts, strict=True)))

    summary = summary_of(
        analysed(0.5, "s/a", 0.4, 0, 0, 0.1),
        analysed(-0.1, "s/a", 0, 0.2, 0.8, 0.1),
        analysed(0.6, "s/b", 0.4, 0, 0, 0),
        entry(1.0, "s/c"),
        entry(1.0, agent="bob"),
    )
    assert summary.lost == [LostScore("ann", "L3", 3, 4, 0.4, 0.3, 0.05, 0.2, 0.05)]
