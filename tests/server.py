"""A real `fde-gym serve` on loopback."""

import os
import re
import subprocess
import sys
from contextlib import contextmanager
from dataclasses import dataclass

import httpx
from websockets.sync.client import connect

from tests.shop import BASE

TOKEN = "operator-token-for-tests"


def bearer(token):
    return {"Authorization": f"Bearer {token}"}


@dataclass
class Server:
    url: str
    process: subprocess.Popen
    http: httpx.Client
    printed: str

    def open(self, task=BASE, **fields):
        return (
            self.http.post("/v1/episodes", json={"task": task, **fields}).raise_for_status().json()
        )

    def act(self, episode, action, **headers):
        path = f"/v1/episodes/{episode['id']}/actions"
        return self.http.post(path, json=action, headers={**bearer(episode["token"]), **headers})

    def socket(self, **keywords):
        return connect(self.url.replace("http", "ws") + "/ws", proxy=None, **keywords)

    def state(self, episode):
        return self.http.get(f"/v1/episodes/{episode['id']}").json()


@contextmanager
def serving(*flags, **env):
    command = [sys.executable, "-m", "fde_gym", "serve", "--port", "0", *map(str, flags)]
    env = {**os.environ, "FDE_GYM_TOKEN": TOKEN, **env}
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=env) as process:
        try:
            printed = ""
            while "Serving on" not in printed:
                line = process.stdout.readline()
                assert line, "the server did not start"
                printed += line
            url = re.search(r"http://\S+", printed)[0]
            with httpx.Client(
                base_url=url, headers=bearer(TOKEN), timeout=120, trust_env=False
            ) as http:
                yield Server(url, process, http, printed)
        finally:
            process.terminate()
