"""One episode through every door: the observations and the result must be the same."""

import asyncio
import json
import subprocess
import sys

import gymnasium
import pytest

from fde_gym import Episode, RemoteEpisode
from fde_gym.agents import Seat, load_agent
from fde_gym.engine.events import read_events
from tests.adapters.mcp_session import act, mcp_session, results_in
from tests.server import TOKEN
from tests.shop import say, wait, write

TASK, LEVEL, SEED = "drilling-credits/long-repairs", "L2", 5
FLAGS = ["--task", TASK, "--level", LEVEL, "--seed", str(SEED)]
DETOUR = [
    {"type": "plan", "steps": [{"id": "1", "text": "Ask"}]},
    say("dana", "Grüße! Shall I go ahead?"),
    say("nobody", "Hello"),
    {"type": "wait", "hours": "soon"},
    write("é\r\n", "notes.txt"),
    {"type": "edit_file", "path": "notes.txt", "old": "é", "new": "☃"},
    {"type": "read_file", "path": "notes.txt"},
    {"type": "trial_run"},
    wait(1.5),
]


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    """The actions of the engineer after a detour, and what they give in process."""
    record = tmp_path_factory.mktemp("played")
    with Episode(TASK, LEVEL, SEED, record=record) as episode:
        seat = Seat(episode)
        for action in DETOUR:
            episode.step(action)
        load_agent("engineer").play(seat)
    assert episode.result.credit == 1
    later = [event.action for event in read_events(record)[1 + len(DETOUR) : -1]]
    return DETOUR + later, recorded(record)


def recorded(folder):
    *seen, ended = read_events(folder)
    return [event.observation for event in seen], ended.result.model_dump(mode="json")


def through_env(actions, id, **keywords):
    with gymnasium.make(id, task=TASK, level=LEVEL, **keywords) as env:
        steps = [env.reset(seed=SEED), *map(env.step, actions)]
    assert sum(step[1] for step in steps[1:]) == pytest.approx(steps[-1][-1]["result"]["score"])
    return [step[0] for step in steps], steps[-1][-1]["result"]


def gym(actions, server, folder):
    return through_env(actions, "fde_gym/Engagement-v0")


def remote_gym(actions, server, folder):
    return through_env(actions, "fde_gym/RemoteEngagement-v0", url=server.url, token=TOKEN)


def http(actions, server, folder):
    episode = server.open(TASK, level=LEVEL, seed=SEED)
    replies = [episode, *(server.act(episode, action).json() for action in actions)]
    return [reply["observation"] for reply in replies], server.state(episode)["result"]


def client(actions, server, folder):
    with RemoteEpisode(TASK, LEVEL, SEED, url=server.url, token=TOKEN) as episode:
        seen = [episode.observation, *(episode.step(action).observation for action in actions)]
        return seen, episode.result.model_dump(mode="json")


def openenv(actions, server, folder):
    reset = {"type": "reset", "data": {"task": TASK, "level": LEVEL, "seed": SEED}}
    replies = []
    with server.socket() as socket:
        for message in [reset, *({"type": "step", "data": action} for action in actions)]:
            socket.send(json.dumps(message))
            replies.append(json.loads(socket.recv())["data"])
    return [reply["observation"]["text"] for reply in replies], replies[-1]["metadata"]["result"]


def mcp(actions, server, folder):
    async def play():
        async with mcp_session(folder / "log", *FLAGS) as session:
            return [await act(session, action) for action in [{"type": "brief"}, *actions]]

    return asyncio.run(play()), results_in(folder / "log")[0]


def terminal(actions, server, folder):
    command = [sys.executable, "-m", "fde_gym", "play", *FLAGS, "--record", folder]
    script = "".join(json.dumps(action) + "\n" for action in actions)
    subprocess.run(command, input=script, text=True, capture_output=True, check=True)
    return recorded(folder)


@pytest.mark.parametrize("door", [gym, remote_gym, http, client, openenv, mcp, terminal])
def test_every_door_gives_the_same_episode(door, played, server, tmp_path):
    actions, expected = played
    assert door(actions, server, tmp_path) == expected
