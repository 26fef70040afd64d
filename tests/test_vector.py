import gymnasium
import pytest

from fde_gym import Episode
from tests.shop import BASE, RIGHT, SUBMIT, WINDOW, altered_copy, refund_if, say, wait, write

ID = "fde_gym/Engagement-v0"
TEXT = "naïve ☃ \n\ttext 🙂"


@pytest.mark.parametrize(
    ("mode", "keywords"), [("sync", {}), ("async", {}), ("async", {"context": "spawn"})]
)
def test_a_vector_gives_the_true_text_and_each_result(mode, keywords):
    envs = gymnasium.make_vec(ID, 2, mode, vector_kwargs=keywords, task=BASE)
    try:
        openings, _ = envs.reset(seed=0)
        envs.step([write(TEXT, "a"), write("b", "a")])
        assert envs.step([{"type": "read_file", "path": "a"}] * 2)[0] == (TEXT, "b")
        with Episode(BASE, seed=1) as episode:
            assert openings[1] == episode.observation
        envs.step([say("clerk", WINDOW), refund_if(RIGHT)])
        _, rewards, terminated, _, info = envs.step([SUBMIT] * 2)
        assert (list(rewards), list(terminated)) == ([0, 1], [True, True])
        assert list(info["result"]["score"]) == [-0.005, 1]
        assert list(info["result"]["facts"]["window"]["step"]) == [3, None]
        assert envs.step([wait(1)] * 2)[0][0].startswith("# Engagement")
    finally:
        envs.close()


def test_a_group_in_several_processes_computes_its_anchors_once(tmp_path, monkeypatch):
    log = tmp_path / "runs"
    operate = "def operate(self, deployment, traffic, facts):\n"
    counting = f"{operate}        with open({str(log)!r}, 'a') as log: log.write('x')\n"
    pack = altered_copy(tmp_path / "counted", {"world.py": (operate, counting)})
    monkeypatch.setenv("FDE_GYM_SCENARIOS", str(pack))
    envs = gymnasium.make_vec(ID, 4, "async", task="counted/base")
    try:
        envs.reset(seed=[7] * 4)
        envs.step([SUBMIT] * 4)
    finally:
        envs.close()
    assert log.read_text() == "xx"  # The untouched system, and the reference.
