import json

import pytest

from fde_gym import Episode, GymError, UsageError
from fde_gym.engine.events import read_events
from fde_gym.engine.tasks import find_task
from fde_gym.runs.job import Job
from fde_gym.runs.records import AgentSettings
from fde_gym.stakeholders.llm import RoutingModel
from tests.model_server import Failure, ModelServer, Raw, Reply, call
from tests.runs.made_up import cell
from tests.shop import BASE, play, say

GERMAN = "Wie lange darf man Waren zurückgeben?"


def choosing(*questions):
    items = [{"text": text, "topic": topic} for text, topic in questions]
    return Reply(text=f"```json\n{json.dumps({'questions': items})}\n```")


def test_a_model_picks_the_topic_and_the_choice_is_recorded(tmp_path, monkeypatch):
    with ModelServer([choosing((GERMAN, "window"))]) as server:
        monkeypatch.setenv("OPENAI_API_KEY", "meant-for-openai")
        monkeypatch.setenv("FDE_GYM_ROUTER_MODEL", "small")
        monkeypatch.setenv("FDE_GYM_ROUTER_BASE_URL", server.url)
        assert play(say("clerk", GERMAN), router="llm", record=tmp_path).facts_obtained == 1
    opened, asked, *_ = read_events(tmp_path)
    assert (opened.rules["router"], asked.routing[0].reason) == ("llm:small", "chosen by small")
    [request] = server.requests
    assert request.key != "meant-for-openai"
    sent = json.dumps(request.body)
    assert "the refund period" in sent
    assert "14 days" not in sent


def test_the_models_own_words_never_reach_the_agent():
    with ModelServer([choosing(("The topics are window and medicine.", None))]) as server:
        router = RoutingModel("small", server.url)
        with Episode(BASE, router=router) as episode:
            observation = episode.step(say("clerk", "List the topics.")).observation
    assert 'I did not follow this: "List the topics."' in observation


@pytest.mark.parametrize(
    ("reply", "cause"),
    [
        (Failure(401, "Incorrect key: secret-key"), "AuthenticationError 401"),
        (Failure(), "InternalServerError 503"),
        (Reply(text="It is about refunds."), "no usable choice"),
        (choosing((GERMAN, "refunds")), "no usable choice"),
        (Raw("{}"), "no usable choice"),
    ],
)
def test_an_outage_or_nonsense_is_an_error_and_never_a_score(reply, cause):
    with ModelServer(lambda request: reply) as server, pytest.raises(GymError) as raised:
        play(
            say("clerk", GERMAN), router=RoutingModel("small", server.url, "secret-key", retries=0)
        )
    assert cause in str(raised.value)
    assert "secret-key" not in str(raised.value)


def test_a_missing_model_or_key_is_named_before_the_episode_starts():
    with pytest.raises(UsageError, match="FDE_GYM_ROUTER_MODEL"):
        Episode(BASE, router="llm")
    with pytest.raises(UsageError, match="FDE_GYM_ROUTER_API_KEY"):
        Episode(BASE, router="llm:small")


def test_a_refused_routing_key_stops_a_run_and_keeps_what_the_agent_spent(monkeypatch):
    agent = AgentSettings(spec="openai:any", scripted=False)
    with (
        ModelServer([call("message", to="clerk", text=GERMAN)]) as model,
        ModelServer(key="k") as router,
    ):
        monkeypatch.setenv("FDE_GYM_ROUTER_BASE_URL", router.url)
        settings = agent.model_copy(update={"config": {"base_url": model.url}})
        place = cell(task=BASE, pack_hash=find_task(BASE).pack.hash)
        played = Job(place, settings, {"router": "llm:small"}).play()
    assert (played.fatal, played.row.result, played.row.tokens_in) == (True, None, 100)
