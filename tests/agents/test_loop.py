import json

import pytest

from fde_gym import PROMPT
from fde_gym.agents import Usage
from fde_gym.agents.chat import NUDGE
from fde_gym.agents.history import TRIMMED
from tests.model_server import Raw, Reply, call
from tests.shop import RIGHT, WINDOW, refund_if

FIX = call("write_file", path="system/refunds.py", content=refund_if(RIGHT)["content"])
READ = call("read_file", path="README.md")
PRICES = {"input": 2, "output": 10, "cached": 0.5, "cache_write": 4}
BIG = call("shell", command="seq 1000 2199")  # 6,000 characters


def only(table, provider):
    if table.provider != provider:
        pytest.skip(f"a matter of the {provider} protocol")


def test_a_model_that_delivers_the_fix_scores_one_and_its_tokens_are_summed(table):
    played = table.serve([READ, FIX]).play()
    assert (played.result.score, played.result.end_reason) == (1, "submitted")
    assert played.usage == Usage(300, 30, None)
    assert json.dumps(PROMPT) in json.dumps(table.requests[0].body)


@pytest.mark.parametrize("milestones", ["hidden", "released"])
def test_check_is_offered_only_when_milestones_are_released(table, milestones):
    table.serve().play({"milestones": milestones})
    names = [tool.get("function", tool)["name"] for tool in table.requests[0].body["tools"]]
    assert ("check" in names) == (milestones == "released")


def test_every_call_of_a_reply_is_answered_and_each_broken_one_with_its_mend(table):
    broken = [("message", '{"to":'), ("message", "null"), ("message", "[]"), ("fly", {})]
    played = table.serve([Reply([*broken, *FIX.calls])]).play()
    *errors, written = table.requests[1].outputs
    assert len(errors) == 4
    assert all("malformed" in error for error in errors)
    assert "not an object" in errors[1] and "no type 'fly'" in errors[3]
    assert "malformed" not in written
    assert played.result.score == 1


def test_calls_after_the_end_are_dropped(table):
    played = table.serve([Reply([("submit", {}), *FIX.calls])]).play()
    assert (played.result.score, len(table.requests)) == (0, 1)


@pytest.mark.parametrize("idle", [Reply(), Reply(text=" Done. "), Reply(reasoning="Hm.")])
def test_a_reply_with_no_call_is_nudged_twice_and_then_the_work_is_graded(table, idle):
    played = table.serve([FIX, *[idle] * 9]).play()
    assert len(table.requests) == 4
    assert json.dumps(table.requests[-1].body).count(NUDGE) == 2
    assert (played.result.score, played.result.end_reason) == (1, "stopped")


def test_a_call_starts_the_count_of_nudges_again(table):
    played = table.serve([Reply(), Reply(), READ, Reply(), Reply()]).play()
    assert played.result.end_reason == "submitted"


def test_reasoning_is_sent_back(table):
    table.serve([Reply(READ.calls, reasoning="Read it first.")]).play()
    assert "Read it first." in json.dumps(table.requests[1].replies)


def test_a_call_with_no_id_and_arguments_as_an_object_is_played(table):
    only(table, "openai")
    made = {"function": {"name": "write_file", "arguments": FIX.calls[0][1]}}
    played = table.serve([Raw(json.dumps({"choices": [{"message": {"tool_calls": [made]}}]}))])
    assert played.play().result.score == 1


def test_the_prompt_and_the_last_two_user_messages_are_marked_for_caching(table):
    only(table, "anthropic")
    table.serve([READ] * 5).play()
    body = table.requests[-1].body
    marked = [n for n, m in enumerate(body["messages"]) if "cache_control" in m["content"][-1]]
    assert marked == [8, 10]
    assert body["system"][0]["cache_control"] == {"type": "ephemeral"}


def test_settings_reach_the_request(table):
    table.serve().play(temperature=0, max_tokens=99, extra={"top_k": 5})
    body = table.requests[0].body
    assert (body["temperature"], body["max_tokens"], body["top_k"]) == (0, 99, 5)


def test_cached_tokens_are_priced_as_such(table):
    reply = Reply([("submit", {})], tokens=(1_000, 100), cached=600)
    # 400 x 2 + 600 x 0.5 + 100 x 10 = 2,100 millionths
    assert table.serve([reply]).play(prices=PRICES).usage == Usage(1_000, 100, 0.0021)


def test_writing_the_cache_is_priced_as_such(table):
    only(table, "anthropic")
    reply = Reply([("submit", {})], tokens=(1_000, 0), cache_write=900)
    assert table.serve([reply]).play(prices=PRICES).usage.usd == 0.0038


# A call is 110 tokens and 300 millionths of a dollar, so the third passes each cap.
@pytest.mark.parametrize("cap", [{"episode_tokens": 250}, {"episode_usd": 0.0007}])
def test_a_cap_grades_the_work_as_it_stands(table, cap):
    played = table.serve([FIX, *[READ] * 9]).play(prices=PRICES, **cap)
    assert (played.result.score, played.result.end_reason) == (1, "budget")
    assert played.usage == Usage(300, 30, 0.0009)


def test_a_server_that_counts_no_tokens_gives_unknown_usage_and_is_still_capped(table):
    table.serve(lambda _: Reply(READ.calls, tokens=None))
    played = table.play(prices=PRICES, episode_tokens=5_000)
    assert (played.usage, played.result.end_reason) == (Usage(), "budget")


def counted(script):
    """The script, with four bytes of a request counted as one token."""

    def reply(request):
        calls = script[request.turn].calls if request.turn < len(script) else [("submit", {})]
        return Reply(calls, tokens=(request.size // 4, 10))

    return reply


def test_old_output_is_trimmed_before_the_context_overflows_and_answers_are_kept(table, shop):
    ask = call("message", to=shop.people[0], text=WINDOW)
    played = table.serve(counted([ask, *[BIG] * 12])).play(context_tokens=8_000)
    assert played.result.end_reason == "submitted"
    assert max(request.size for request in table.requests) < 32_000
    answer, oldest, *_, newest = table.requests[-1].outputs
    assert (answer, oldest) == (table.requests[1].outputs[0], TRIMMED)
    assert "1000\n" in newest and "1600\n" in newest


def test_the_providers_context_error_is_mended_by_trimming(table):
    played = table.serve(counted([*[BIG] * 8, FIX]), context_bytes=25_000).play()
    assert any(request.size > 25_000 for request in table.requests)
    assert (played.result.score, played.result.end_reason) == (1, "submitted")


def test_one_output_that_is_too_long_is_shortened(table):
    played = table.serve(counted([BIG]), context_bytes=10_000).play()
    assert "characters cut" in table.requests[-1].outputs[0]
    assert played.result.end_reason == "submitted"


@pytest.mark.parametrize(
    ("server", "config"), [({"context_bytes": 20_000}, {}), ({}, {"context_tokens": 5_000})]
)
def test_a_history_that_cannot_fit_is_graded_as_it_stands(table, server, config):
    essay = call("write_file", path="notes.txt", content="x" * 30_000)
    played = table.serve(counted([FIX, essay]), **server).play(**config)
    assert (played.result.score, played.result.end_reason) == (1, "context")
