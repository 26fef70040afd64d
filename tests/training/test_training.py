from functools import partial

import gymnasium
import pytest

from fde_gym import Episode, UsageError, list_tasks
from fde_gym.training import SampledTasks, ShapedReward, Shaping, TaskSampler, sample_tasks
from tests.shop import BASE, RIGHT, SUBMIT, WINDOW, refund_if, say

ID = "fde_gym/Engagement-v0"


def test_samples_are_draws_of_one_split_on_seeds_that_no_evaluation_uses():
    samples = sample_tasks(400, levels={"L0": 0, "L1": 1, "L3": 3})
    assert {s["task"] for s in samples} == {f"{t.split('/')[0]}/draw" for t in list_tasks("train")}
    assert min(sample["seed"] for sample in samples) >= 1_000_000
    levels = [sample["level"] for sample in samples]
    assert set(levels) == {"L1", "L3"}
    assert 270 < levels.count("L3") < 330
    assert sample_tasks(5) == sample_tasks(5) != sample_tasks(5, seed=1)


@pytest.mark.parametrize(
    ("keywords", "cause"),
    [
        ({"levels": ["L7"]}, "no level 'L7'"),
        ({"levels": {"L3": 0}}, "more than 0"),
        ({"scenarios": "release-gate"}, "in the train split"),
    ],
)
def test_a_sampler_refuses_what_it_cannot_draw(keywords, cause):
    with pytest.raises(UsageError, match=cause):
        TaskSampler(**keywords)


def test_each_reset_opens_the_next_sample():
    with SampledTasks(gymnasium.make(ID), TaskSampler(scenarios="corner-shop")) as env:
        infos = [env.reset(seed=3)[1], env.reset()[1]]
        assert env.unwrapped.episode.task.seed == infos[1]["seed"]
    expected = sample_tasks(2, scenarios="corner-shop", seed=3)
    assert [{key: info[key] for key in expected[0]} for info in infos] == expected


@pytest.mark.parametrize(
    ("level", "actions", "bonus"),
    [
        ("L3", [], 0),
        ("L0", [say("clerk", WINDOW)], 0),
        ("L3", [say("clerk", WINDOW)] * 2, 0.4 / 4),
        ("L3", [refund_if(RIGHT)], 0.3),
        # Of the three milestones that the untouched system fails, this passes all but medicines.
        ("L3", [refund_if(f"{RIGHT} and r['item'] == 'soap'")], 0.2),
        ("L3", [refund_if("r['days'] <= 14 and r['receipt'] == 'paper'")], 0),
    ],
)
def test_the_bonus_pays_for_progress_alone(level, actions, bonus):
    with Episode(BASE, level) as episode:
        for action in [*actions, SUBMIT]:
            episode.step(action)
        assert Shaping(facts=0.4, milestones=0.3).bonus(episode) == pytest.approx(bonus)


def test_shaping_is_apart_from_the_score_and_can_be_annealed_across_processes():
    wrapper = partial(ShapedReward, shaping=Shaping(facts=0.4, milestones=0.3))
    envs = gymnasium.make_vec(ID, 1, "async", wrappers=[wrapper], task=BASE)
    try:
        envs.reset(seed=0)
        assert envs.step([say("clerk", WINDOW)])[1][0] == pytest.approx(0.1 - 0.005)
        envs.set_attr("shaping_weight", 0.5)
        assert envs.step([refund_if(RIGHT)])[1][0] == 0
        _, rewards, _, _, info = envs.step([SUBMIT])
    finally:
        envs.close()
    assert (rewards[0], info["shaping"][0]) == pytest.approx((1.15, 0.15))
    assert info["result"]["score"][0] == 0.995
