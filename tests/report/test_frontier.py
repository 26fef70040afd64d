import pytest

from tests.report.made_up import entry, summary_of


def priced(*, cost_scale=1.0, scripted=(), **agents):
    """Each agent's messages and credit, at 0.01 a message."""
    entries = [
        entry(credit - cost, agent=agent, messages=messages, credit=credit, cost=cost)
        for agent, (messages, credit) in agents.items()
        for cost in [messages * 0.01 * cost_scale]
    ]
    return summary_of(*entries, cost_scale=cost_scale, scripted=frozenset(scripted))


AGENTS = {"mute": (0, 0.1), "few": (2, 0.2), "apt": (5, 0.8), "dim": (9, 0.5), "spam": (45, 1.0)}


def test_the_frontier_holds_the_unbeaten_agents_of_each_level():
    points = summary_of(
        entry(0.0, agent="idle", messages=0),
        entry(0.2, agent="quiet", messages=0),
        entry(0.3, agent="asks", messages=3),
        entry(0.1 + 0.2, agent="twin", messages=3),
        entry(0.3, agent="spams", messages=9),
        entry(1.0, agent="idle", level="L0", messages=0),
    ).pareto
    assert {(p.agent, p.level) for p in points if p.on_frontier} == {
        ("idle", "L0"),
        ("quiet", "L3"),
        ("asks", "L3"),
        ("twin", "L3"),
    }


def test_credit_has_its_own_frontier_with_an_exchange_rate_and_a_knee():
    summary = priced(**AGENTS)
    assert [p.agent for p in summary.pareto if p.on_frontier] == ["mute", "few", "apt"]
    assert [(step.agents, step.exchange_rate, step.knee) for step in summary.frontier] == [
        (["mute"], None, False),
        (["few"], 0.05, False),
        (["apt"], 0.2, True),
        (["spam"], 0.005, False),
    ]


@pytest.mark.parametrize("middle", [0.3, 0.5])
def test_a_straight_or_hollow_frontier_has_no_knee(middle):
    frontier = priced(a=(0, 0), b=(5, middle), c=(10, 1)).frontier
    assert [step.knee for step in frontier] == [False] * 3


def test_the_leader_changes_where_two_agents_scores_cross():
    # 1 - 0.45m = 0.8 - 0.05m at 0.5, and 0.8 - 0.05m = 0.1 at 14. "few" never leads.
    leaders = [(row.agents, row.price_from, row.price_to) for row in priced(**AGENTS).leaders]
    assert leaders == [(["spam"], 0, 0.5), (["apt"], 0.5, 14), (["mute"], 14, None)]


def test_free_interactions_say_nothing_of_other_prices():
    assert priced(**AGENTS, cost_scale=0).leaders == []


@pytest.mark.parametrize(("scripted", "best"), [(["a", "c"], ["b"]), (["a", "b", "c"], ["a"])])
def test_scripted_agents_stay_off_a_frontier_that_has_models(scripted, best):
    summary = priced(a=(1, 1.0), b=(5, 0.5), c=(5, 0.5), scripted=scripted)
    assert len(summary.pareto) == 3
    assert [point.agent for point in summary.pareto if point.on_frontier] == best
    assert [row.agents for row in (*summary.frontier, *summary.leaders)] == [best, best]
