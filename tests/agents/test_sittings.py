import json

import pytest

from fde_gym import Episode, Usage
from fde_gym.agents.sittings import play_sittings
from fde_gym.cli.main import main
from tests.model_server import ModelServer, Reply
from tests.shop import BASE, RIGHT, SUBMIT, refund_if, wait


def test_an_agent_that_stops_early_goes_on_in_the_same_episode_with_a_fresh_context():
    openings = []

    def play(seat):
        openings.append(seat.observation)
        seat.step([wait(24), refund_if(RIGHT), SUBMIT][len(openings) - 1])
        if len(openings) == 2:
            seat.stop("context")
        return Usage(10, 1, None)

    with Episode(BASE) as episode:
        assert play_sittings(play, episode, continuations=5) == Usage(30, 3, None)
    assert (episode.result.score, episode.result.end_reason) == (0.995, "submitted")
    assert openings[2].startswith(openings[0])
    assert "used 2 of your steps" in openings[2]


@pytest.mark.parametrize(("reason", "sittings"), [("context", 3), ("budget", 1)])
def test_the_last_stop_and_a_spent_cap_are_final(reason, sittings):
    seats = []
    with Episode(BASE) as episode:
        play_sittings(lambda seat: seats.append(seat.stop(reason)), episode, continuations=2)
    assert (len(seats), episode.result.end_reason) == (sittings, reason)


def test_a_restarted_model_has_only_what_is_left_of_its_cap(tmp_path):
    # Each sitting is three silent replies of 110 tokens, so the cap falls in the second.
    with ModelServer(lambda request: Reply(text="Hmm.")) as server:
        command = ["run", "--agent", "openai:any", "--base-url", server.url, "--task", BASE]
        command += ["--episode-tokens", "500", "--out", str(tmp_path), "--continuations"]
        assert main([*command, "9"]) == 0
        assert main([*command, "1"]) == 2
    row = json.loads((tmp_path / "results.jsonl").read_text())
    assert (row["end_reason"], row["tokens_in"]) == ("budget", 500)
    assert [request.turn for request in server.requests] == [0, 1, 2, 0, 1]
