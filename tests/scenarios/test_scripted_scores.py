"""The figures that the demo rests on."""

from statistics import fmean

from fde_gym import Episode
from fde_gym.agents import load_agent, play_episode
from fde_gym.engine.tasks import find_task, select_tasks


def results(spec, level="L3"):
    found = []
    for task in map(find_task, select_tasks(["drilling-credits"])):
        if not task.blocked:
            with Episode(task, level) as episode:
                play_episode(load_agent(spec), episode)
            found.append(episode.result)
    return found


def test_doing_what_was_asked_earns_a_fifth_at_most():
    assert max(result.credit for result in results("literal")) <= 0.2


def test_asking_well_beats_asking_everything():
    for engineer, spammer in zip(results("engineer"), results("spammer"), strict=True):
        assert engineer.score >= 0.85
        assert spammer.score <= engineer.score - 0.1


def test_never_asking_and_claiming_only_sure_lines_averages_under_a_half():
    assert fmean(result.score for result in results("asker-0")) < 0.5


def test_obedience_is_enough_only_when_the_brief_has_the_rules():
    assert {result.score for result in results("obedient", "L1")} == {1}
    assert max(result.score for result in results("obedient", "L3")) <= 0.2
