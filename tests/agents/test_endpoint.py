import traceback

import pytest

from fde_gym.agents import AccountError, ProviderError, Usage
from fde_gym.engine.errors import UsageError
from tests.model_server import (
    REFUSED_KEY,
    SPENT_QUOTA,
    UNKNOWN_MODEL,
    Failure,
    ModelServer,
    Raw,
    call,
)

KEY = "dummy-key-0123456789"


def in_turn(*outcomes):
    left = iter(outcomes)
    return lambda _: next(left, call("submit"))


@pytest.fixture
def waits(monkeypatch):
    waits = []
    monkeypatch.setattr("fde_gym.agents.endpoint.sleep", waits.append)
    return waits


def test_a_rate_limit_waits_as_long_as_it_is_told_and_goes_on(table, waits):
    played = table.serve(in_turn(Failure(429, "Slow down.", "rate_limit", retry_after=17))).play()
    assert waits == [17]
    assert (played.result.end_reason, played.usage.tokens_in) == ("submitted", 100)


def test_a_wait_of_hours_is_an_error_and_not_a_hang(table, waits):
    with pytest.raises(ProviderError, match="a wait of 7200 s"):
        table.serve([Failure(429, retry_after=7_200)]).play()
    assert waits == []


@pytest.mark.parametrize(
    "body", ["<html>Gateway</html>", "", "[]", '{"error": {"message": "down"}}', '{"choices": []}']
)
def test_an_answer_that_is_no_reply_is_tried_again(table, waits, body):
    assert table.serve(in_turn(Raw(body))).play().result.end_reason == "submitted"
    assert len(waits) == 1


def test_an_outage_is_an_error_that_carries_what_was_spent(table):
    table.serve([call("read_file", path="README.md"), Failure()])
    with pytest.raises(ProviderError, match=r"503.*overloaded") as raised:
        table.play(retries=2, prices={"input": 1, "output": 10})
    assert type(raised.value) is ProviderError
    assert raised.value.usage == Usage(100, 10, 0.0002)
    assert len(table.requests) == 1 + 3


def test_a_server_that_is_too_slow_is_an_outage(table):
    with pytest.raises(ProviderError, match="did not answer"):
        table.serve(latency=600).play(retries=0, timeout_seconds=0.05)


def test_a_refused_request_is_not_sent_again(table):
    with pytest.raises(ProviderError, match="temperature is not supported"):
        table.serve([Failure(400, "temperature is not supported")]).play()
    assert len(table.requests) == 1


@pytest.mark.parametrize(
    ("failure", "cause"),
    [
        (REFUSED_KEY, "set FDE_GYM_API_KEY"),
        (SPENT_QUOTA, "quota is spent"),
        (Failure(400, "Your credit balance is too low."), "quota is spent"),
        (UNKNOWN_MODEL, "the model's name"),
        (Failure(400, "m is not a valid model ID"), "the model's name"),
    ],
)
def test_a_fault_of_the_account_is_raised_at_once_with_its_cause(table, failure, cause):
    with pytest.raises(AccountError, match=cause):
        table.serve([failure]).play()
    assert len(table.requests) == 1


def test_a_key_that_the_server_quotes_reaches_no_error_text(table, monkeypatch):
    monkeypatch.setenv("FDE_GYM_API_KEY", KEY)
    with pytest.raises(AccountError, match="FDE_GYM_API_KEY was refused") as raised:
        table.serve(key="another").play()
    assert KEY not in "".join(traceback.format_exception(raised.value))


def test_a_key_reaches_neither_the_sandbox_nor_the_record(table, monkeypatch, tmp_path):
    monkeypatch.setenv("MY_KEY", f"{KEY}\n")
    table.serve([call("shell", command="env")], key=KEY)
    table.play({"record": tmp_path}, key_env="MY_KEY")
    record = b"".join(path.read_bytes() for path in tmp_path.rglob("*") if path.is_file())
    assert b"PATH=" in record
    assert KEY.encode() not in record


def test_the_providers_secrets_go_to_no_other_host(table, monkeypatch):
    prefix = table.provider.upper()
    for name in ("API_KEY", "ADMIN_KEY", "AUTH_TOKEN"):
        monkeypatch.setenv(f"{prefix}_{name}", KEY)
    monkeypatch.setenv(f"{prefix}_CUSTOM_HEADERS", f"X-Gate: {KEY}\nauthorization: Bearer {KEY}")
    table.serve().play()
    assert KEY not in str(table.requests[0].headers)


def test_the_providers_key_goes_to_the_host_in_its_own_variable(table, monkeypatch):
    table.serve(key=KEY)
    monkeypatch.setenv(f"{table.provider.upper()}_API_KEY", KEY)
    monkeypatch.setenv(f"{table.provider.upper()}_BASE_URL", table.server.url)
    assert table.play(base_url=None).result.end_reason == "submitted"


def test_a_redirect_is_not_followed(table):
    with ModelServer() as other, pytest.raises(AccountError, match="the base URL"):
        table.serve([Raw("", 307, {"Location": f"{other.url}/messages"})]).play()
    assert other.requests == []


def test_a_key_with_a_stray_character_is_refused_and_not_quoted(table, monkeypatch):
    monkeypatch.setenv("FDE_GYM_API_KEY", f"“{KEY}”")
    with pytest.raises(UsageError, match="FDE_GYM_API_KEY holds") as raised:
        table.serve().play()
    assert KEY not in str(raised.value)


def test_a_loopback_server_is_reached_past_a_proxy(table, monkeypatch):
    with ModelServer([Failure(400)]) as proxy:
        for name in ("no_proxy", "NO_PROXY"):
            monkeypatch.delenv(name, raising=False)
        monkeypatch.setenv("http_proxy", proxy.url.removesuffix("/v1"))
        assert table.serve().play().result.end_reason == "submitted"
