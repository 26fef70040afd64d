import json
import re
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from fde_gym import GymError, RemoteEpisode
from fde_gym.cli.main import main
from fde_gym.runs.store import Run
from tests.server import TOKEN, bearer, serving
from tests.shop import BASE, RIGHT, SUBMIT, altered_copy, refund_if, shell, wait, write


def test_a_token_is_made_and_printed_when_none_is_set():
    with serving(FDE_GYM_TOKEN="") as server:
        token = re.search(r"token: (\w+)", server.printed)[1]
        assert server.http.get("/v1/tasks", headers=bearer(token)).status_code == 200
        assert server.http.get("/v1/tasks").status_code == 401
        assert server.http.get("/health").status_code == 404


def test_a_full_server_says_when_to_retry_and_idle_episodes_make_room(tmp_path):
    with serving("--max-episodes", 1, "--idle-seconds", 3, TMPDIR=str(tmp_path)) as server:
        server.act(server.open(), SUBMIT)
        idle = server.open()
        refused = server.http.post("/v1/episodes", json={"task": BASE})
        assert (refused.status_code, refused.headers["Retry-After"]) == (503, "2")
        with RemoteEpisode(BASE, url=server.url, token=TOKEN):
            assert "expired after 3 idle seconds" in server.act(idle, SUBMIT).json()["detail"]
        assert list(tmp_path.iterdir()) == []


def running(marker):
    for command in Path("/proc").glob("*/cmdline"):
        try:
            if marker.encode() in command.read_bytes():
                return True
        except OSError:
            continue
    return False


def test_stopping_keeps_every_ended_episode_and_leaves_nothing_behind(tmp_path):
    out, scratch = tmp_path / "run", tmp_path / "scratch"
    scratch.mkdir()
    for _ in "ab":
        with serving("--out", out, TMPDIR=str(scratch)) as server, ThreadPoolExecutor(1) as pool:
            ended, busy = server.open(agent="mine"), server.open()
            server.act(ended, refund_if(RIGHT))
            server.act(ended, SUBMIT)
            server.act(server.open(options={"max_steps": 1}), wait(1))
            assert main(["serve", "--port", "0", "--out", str(out)]) == 2
            pool.submit(server.act, busy, shell("sleep 987.25 & touch started; sleep 1"))
            while not list(scratch.glob("*/started")):
                time.sleep(0.02)
            server.process.terminate()
            assert server.process.wait() == 0
        assert list(scratch.iterdir()) == []
        assert not running("987.25")

    rows = list(Run.open(out).rows())
    assert [(r.agent, r.repeat, r.result.score) for r in rows] == [("mine", 0, 1), ("mine", 1, 1)]
    assert {path.name for path in (out / "episodes").iterdir()} == {r.episode_id for r in rows}
    [other_rules] = out.glob("rules-*")
    assert [row.result.end_reason for row in Run.open(other_rules).rows()] == ["steps"] * 2
    assert main(["report", str(out)]) == 0
    assert json.loads((out / "report/summary.json").read_text())["levels"][0]["mean"] == 1


def test_a_fault_of_the_gym_is_an_error_row_and_tells_the_agent_nothing(tmp_path):
    pack = altered_copy(tmp_path / "broken", {"solutions/reference/refunds.py": "1 / 0"})
    with serving("--out", tmp_path / "run", FDE_GYM_SCENARIOS=str(pack)) as server:
        response = server.act(server.open("broken/base"), SUBMIT)
        assert response.status_code == 500
        assert "broken" not in response.text
        remote = RemoteEpisode("broken/base", url=server.url, token=TOKEN)
        with remote, pytest.raises(GymError, match="the reference of broken/base"):
            remote.stop()
    assert [row.result for row in Run.open(tmp_path / "run").rows()] == [None, None]


def test_many_open_episodes_are_not_mixed_up(server):
    def mark(n):
        episode = server.open(seed=n)
        server.act(episode, write(str(n), "mine"))
        return episode

    with ThreadPoolExecutor(16) as pool:
        episodes = list(pool.map(mark, range(48)))
        read = {"type": "read_file", "path": "mine"}
        seen = list(pool.map(lambda e: server.act(e, read).json()["observation"], episodes))
        list(pool.map(lambda e: server.http.delete(f"/v1/episodes/{e['id']}"), episodes))
    assert seen == list(map(str, range(48)))
