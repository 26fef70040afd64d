import json

import pytest
from fastapi.testclient import TestClient
from starlette.testclient import WebSocketDenialResponse
from websockets.exceptions import InvalidStatus

from fde_gym.service.app import create_app
from fde_gym.service.host import Settings
from tests.server import TOKEN, bearer
from tests.shop import BASE, SUBMIT, wait


def test_it_describes_itself(server):
    assert server.http.get("/health").json() == {"status": "healthy"}
    assert server.http.get("/metadata").json()["name"] == "fde-gym"
    assert set(server.http.get("/schema").json()) == {"action", "observation", "state"}


def test_a_socket_survives_mistakes_and_plays_one_episode_after_another(server):
    with server.socket() as socket:

        def send(message):
            socket.send(message if isinstance(message, str) else json.dumps(message))
            return json.loads(socket.recv())["data"]

        assert send("{")["code"] == "INVALID_JSON"
        assert send({"type": "dance"})["code"] == "UNKNOWN_TYPE"
        assert send({"type": "step", "data": SUBMIT})["code"] == "SESSION_ERROR"
        assert send({"type": "reset", "data": {"sandbox": "none"}})["code"] == "VALIDATION_ERROR"
        send({"type": "reset", "data": {"task": BASE}})
        first = send({"type": "state"})
        send({"type": "reset", "data": {"task": BASE, "cost_scale": 2}})
        assert send({"type": "step", "data": {**wait(24), "metadata": {}}})["reward"] == -0.01
        assert send({"type": "state"})["step_count"] == 1
        assert "there is no episode" in server.state(first)["detail"]


def test_a_web_page_cannot_use_the_socket(server):
    with pytest.raises(InvalidStatus, match="401"), server.socket(origin="http://page.test"):
        pass


def test_off_loopback_the_socket_needs_the_operators_token():
    app = create_app(Settings(TOKEN, openenv=True, loopback=False))
    with TestClient(app, client=("127.0.0.1", 1)) as client:
        for headers in ({}, bearer("guess")):
            with (
                pytest.raises(WebSocketDenialResponse),
                client.websocket_connect("/ws", headers=headers),
            ):
                pass
        with client.websocket_connect("/ws", headers=bearer(TOKEN)) as socket:
            socket.send_json({"type": "state"})
            assert socket.receive_json()["data"]["step_count"] == 0
