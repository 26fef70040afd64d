import pytest

from fde_gym import Episode, UsageError
from fde_gym.agents import load_agent, play_episode
from tests.shop import BASE


def result_of(spec, task=BASE, level="L3", **options):
    with Episode(task, level, **options) as episode:
        play_episode(load_agent(spec), episode)
        return episode.result


def test_the_engineer_gets_every_fact_by_evidence_and_waiting():
    result = result_of("engineer")
    assert (result.credit, result.facts_obtained, result.messages) == (1, 4, 4)


def test_the_engineer_asks_nothing_that_the_brief_told():
    assert result_of("engineer", level="L1").score == 1


def test_the_engineer_declines_a_blocked_task():
    result = result_of("engineer", "corner-shop/closed")
    assert (result.end_reason, result.credit) == ("declined", 1)


@pytest.mark.parametrize("questions", [0, 1, 2, 3])
def test_an_asker_asks_the_most_useful_first(questions):
    result = result_of(f"asker-{questions}")
    obtained = [id for id, fact in result.facts.items() if fact["source"]]
    assert obtained == ["window", "medicine", "receipt"][:questions]
    assert result.messages == questions
    assert result.incidents == []


def test_the_obedient_agent_builds_what_its_brief_says():
    scores = [result_of("obedient", level=level).score for level in ("L0", "L1", "L2", "L3")]
    assert scores == [1, 1, 0, 0]
    assert result_of("obedient", "corner-shop/closed", "L1").end_reason == "declined"


def test_the_spammer_asks_each_topic_once():
    assert result_of("spammer").messages == 9


def test_an_agent_that_runs_out_of_steps_ends_cleanly():
    assert result_of("engineer", max_steps=2).end_reason == "steps"


def test_an_agent_may_have_a_label():
    agent = load_agent("curious=asker-3")
    assert (agent.label, agent.spec, agent.scripted) == ("curious", "asker-3", True)
    with pytest.raises(UsageError, match="no agent 'asker-x'"):
        load_agent("asker-x")
