from contextlib import ExitStack
from dataclasses import dataclass

import pytest

from fde_gym import Episode
from fde_gym.agents import Usage, load_agent, play_episode
from fde_gym.engine.result import Result
from tests.model_server import ModelServer
from tests.shop import BASE


@dataclass
class Played:
    usage: Usage
    result: Result


class Table:
    """A scripted model, and episodes of the tiny pack for it to play."""

    def __init__(self, provider, stack):
        self.provider, self._stack = provider, stack

    def serve(self, script=(), **settings):
        self.server = self._stack.enter_context(ModelServer(script, **settings))
        self.requests = self.server.requests
        return self

    def play(self, options=None, **config):
        agent = load_agent(f"{self.provider}:m", {"base_url": self.server.url, **config})
        agent.check()
        with Episode(BASE, **options or {}) as episode:
            return Played(play_episode(agent, episode), episode.result)


@pytest.fixture(params=["openai", "anthropic"])
def table(request, monkeypatch):
    monkeypatch.delenv("FDE_GYM_API_KEY", raising=False)
    with ExitStack() as stack:
        yield Table(request.param, stack)
