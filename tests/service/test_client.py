import socket

import gymnasium
import httpx
import pytest
from gymnasium.utils.env_checker import check_env

from fde_gym import Episode, GymError, RemoteEpisode, UsageError
from tests.server import TOKEN
from tests.shop import BASE, SUBMIT, wait, write


def test_the_remote_environment_passes_gymnasiums_checks(server):
    env = gymnasium.make("fde_gym/RemoteEngagement-v0", task=BASE, url=server.url, token=TOKEN)
    with env:
        check_env(env.unwrapped)
        assert env.reset(seed=0, options={"level": "L0"})[1]["facts_obtained"] == 4


@pytest.mark.parametrize("action", [None, "[]", write("\ud800"), write("é" * 2_000_000), b"\xff"])
def test_a_malformed_action_reads_the_same_as_in_process(server, action):
    with RemoteEpisode(BASE, url=server.url, token=TOKEN) as remote, Episode(BASE) as local:
        assert remote.step(action) == local.step(action)
        assert remote.steps == 1


def test_a_lost_reply_is_fetched_again_and_charged_once(server):
    def lose_the_first(response):
        if not lost:
            lost.append(response)
            raise httpx.ReadError("the connection dropped")

    lost = []
    with RemoteEpisode(BASE, url=server.url, token=TOKEN) as remote:
        remote._http.event_hooks["response"] = [lose_the_first]
        assert remote.step(wait(24)).reward == -0.005
        assert (len(lost), remote.steps, remote.cost) == (1, 1, 0.005)


def test_errors_have_the_types_that_they_have_in_process(server):
    with pytest.raises(UsageError, match="no task"):
        RemoteEpisode("corner-shop/x", url=server.url, token=TOKEN)
    with pytest.raises(UsageError, match="FDE_GYM_TOKEN"):
        RemoteEpisode(BASE, url=server.url)
    with RemoteEpisode(BASE, url=server.url, token=TOKEN) as remote:
        remote.step(SUBMIT)
        with pytest.raises(UsageError, match="has ended"):
            remote.step(SUBMIT)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        with pytest.raises(GymError, match="cannot reach"):
            RemoteEpisode(BASE, url=f"http://127.0.0.1:{deaf.getsockname()[1]}", token=TOKEN)
