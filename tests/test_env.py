import json

import gymnasium
import pytest
from gymnasium.utils.env_checker import check_env

from fde_gym import Episode, UsageError
from tests.shop import BASE, RIGHT, SUBMIT, WINDOW, refund_if, say, wait

ID = "fde_gym/Engagement-v0"


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("task", [BASE, "drilling-credits/base"])
def test_it_passes_gymnasiums_checks(task):
    with gymnasium.make(ID, task=task) as env:
        check_env(env.unwrapped)
        assert env.reset(seed=0)[0] in env.observation_space


@pytest.mark.filterwarnings("error")
def test_it_gives_what_the_episode_gives():
    with gymnasium.make(ID, task=BASE) as env, Episode(BASE, seed=4) as episode:
        observation, info = env.reset(seed=4)
        assert observation == episode.observation
        assert info == {"people": ["owner", "clerk", "chemist", "auditor"], "facts_obtained": 0}
        for action in (say("clerk", WINDOW), json.dumps(refund_if(RIGHT)), SUBMIT):
            step = episode.step(action)
            *outcome, info = env.step(action)
            assert outcome == [step.observation, step.reward, step.done, False]
        assert info["result"]["score"] == 0.995
        assert json.loads(json.dumps(info)) == info


def test_the_step_limit_is_termination():
    with gymnasium.make(ID, task=BASE, max_steps=1) as env:
        env.reset()
        assert env.step(wait(1))[2:4] == (True, False)


def test_reset_can_choose_the_task_and_level():
    with gymnasium.make(ID) as env:
        observation, info = env.reset(options={"task": "corner-shop/strict", "level": "L1"})
        assert "30 days" in observation
        assert info["facts_obtained"] == 4
        assert env.unwrapped.episode.task.seed >= 1_000_000
        with pytest.raises(UsageError, match="no option 'tsak'"):
            env.reset(options={"tsak": BASE})
