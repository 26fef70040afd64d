import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from tests.server import TOKEN, bearer
from tests.shop import BASE, RIGHT, SUBMIT, refund_if, shell, wait, write


def test_the_operator_lists_tasks_and_reads_the_result(server):
    assert BASE in [row["task"] for row in server.http.get("/v1/tasks").json()]
    episode = server.open(options={"cost_scale": 2})
    assert set(episode) == {"id", "token", "observation"}
    assert server.act(episode, wait(24)).json()["reward"] == -0.01
    server.act(episode, refund_if(RIGHT))
    assert (server.state(episode)["status"], server.state(episode)["result"]) == ("open", None)
    stopped = server.http.post(f"/v1/episodes/{episode['id']}/stop").json()
    assert (stopped["reward"], stopped["done"]) == (1, True)
    assert server.state(episode)["result"]["score"] == 0.99
    assert server.http.delete(f"/v1/episodes/{episode['id']}").status_code == 204
    assert "there is no episode" in server.state(episode)["detail"]


def test_an_episodes_token_opens_nothing_else(server):
    mine, other = server.open(), server.open()
    assert server.act({**other, "token": mine["token"]}, SUBMIT).status_code == 403
    path = f"/v1/episodes/{mine['id']}"
    routes = [("GET", "/v1/tasks"), ("POST", "/v1/episodes"), ("POST", f"{path}/stop")]
    for method, route in [*routes, ("GET", path), ("DELETE", path)]:
        assert server.http.request(method, route, headers=bearer(mine["token"])).status_code == 403
        assert server.http.request(method, route, headers=bearer("guess")).status_code == 401
    assert set(server.act(mine, SUBMIT).json()) == {"observation", "reward", "done"}


@pytest.mark.parametrize(
    ("fields", "status", "cause"),
    [
        ({"task": "corner-shop/bass"}, 404, "no task 'corner-shop/bass'"),
        ({"task": "../../etc/x"}, 404, "not a task"),
        ({"level": "L9"}, 422, "level: Input should be 'L0'"),
        ({"seed": -1}, 422, "seed"),
        ({"options": {"sandbox": "none"}}, 422, "the server's choice"),
        ({"options": {"record": "x"}}, 422, "options.record"),
        ({"options": {"router": "tfidf"}}, 422, "no router 'tfidf'"),
    ],
)
def test_a_bad_request_gets_its_status_and_cause(server, fields, status, cause):
    response = server.http.post("/v1/episodes", json={"task": BASE, **fields})
    assert response.status_code == status
    assert cause in response.json()["detail"]


def test_a_wrong_token_an_oversized_body_and_an_ended_episode_are_refused(server):
    episode = server.open()
    path = f"/v1/episodes/{episode['id']}/actions"
    responses = [
        server.act({**episode, "token": "guess"}, SUBMIT),
        server.act(episode, write("x" * 3_000_000)),
        server.http.post(path, content=(b" " * 100_000 for _ in range(30))),
        server.http.post("/v1/episodes", json={"task": "x" * 3_000_000}),
    ]
    assert server.state(episode)["steps"] == 0
    server.act(episode, SUBMIT)
    responses.append(server.act(episode, SUBMIT))
    assert [response.status_code for response in responses] == [401, 413, 413, 413, 409]
    causes = ["token is wrong", "2 MiB", "2 MiB", "2 MiB", "has ended (submitted)"]
    for response, cause in zip(responses, causes, strict=True):
        assert cause in response.json()["detail"]


def test_a_repeated_request_is_charged_once(server):
    key = {"Idempotency-Key": "one"}
    opened = [server.http.post("/v1/episodes", json={"task": BASE}, headers=key) for _ in "ab"]
    episode = opened[0].json()
    assert opened[1].json() == episode
    with ThreadPoolExecutor(4) as pool:
        replies = list(pool.map(lambda _: server.act(episode, wait(24), **key).text, range(4)))
    assert len(set(replies)) == 1
    assert server.act(episode, wait(1), **key).status_code == 422
    ends = [server.act(episode, SUBMIT, **{"Idempotency-Key": "two"}) for _ in "ab"]
    assert [end.status_code for end in ends] == [200, 200]
    assert server.state(episode)["result"]["cost"] == 0.005


def test_actions_on_one_episode_are_serial(server):
    episode = server.open()
    count = shell("n=$(cat n || echo 0); sleep 0.05; echo $((n + 1)) > n")
    with ThreadPoolExecutor(6) as pool:
        list(pool.map(lambda _: server.act(episode, count), range(6)))
    assert server.act(episode, shell("cat n")).json()["observation"] == "6\n"


def test_a_slow_trial_holds_up_no_other_episode_or_request(server, server_folders):
    slow, quick = server.open(), server.open()
    hold = "import os, time\nopen('../state/held', 'w')\nwhile os.path.exists('../state/held'):\n"
    server.act(slow, write(f"{hold}    time.sleep(0.02)\ndecide = list\n"))
    with ThreadPoolExecutor(1) as pool:
        trial = pool.submit(server.act, slow, {"type": "trial_run"})
        while not (held := list(server_folders.glob("*/state/held"))) and not trial.done():
            time.sleep(0.02)
        server.act(quick, refund_if(RIGHT))
        assert server.act(quick, SUBMIT).json()["reward"] == 1
        assert server.state(slow)["status"] == "open"
        assert server.http.get("/health").status_code == 200
        assert not trial.done()
        held[0].unlink()
    assert "No job crashed" in trial.result().json()["observation"]


def test_schemathesis_finds_no_server_error(server, tmp_path):
    episode = server.open(options={"max_steps": 10_000})
    # Half the point is to reach a live episode, which no generated id would.
    (tmp_path / "schemathesis.toml").write_text(
        '[[operations]]\ninclude-path = "/v1/episodes/{id}/actions"\n'
        f'parameters = {{ id = "{episode["id"]}" }}\n'
    )
    command = [Path(sys.executable).with_name("schemathesis"), "run", f"{server.url}/openapi.json"]
    command += ["--checks", "not_a_server_error,response_schema_conformance", "--seed", "1"]
    command += ["--max-examples", "15", "--phases", "examples,coverage,fuzzing"]
    command += ["--header", f"Authorization: Bearer {TOKEN}"]
    ran = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert ran.returncode == 0, ran.stdout
    assert server.state(episode)["steps"] > 0
