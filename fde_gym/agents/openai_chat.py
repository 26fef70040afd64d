"""The chat-completions protocol, of OpenAI and of the servers that follow it."""

import json
from collections.abc import Iterator
from contextlib import suppress
from functools import partial

from fde_gym.agents.chat import NUDGE, SILENCE, Call, Json, Turn, request
from fde_gym.agents.config import HOMES, ModelConfig
from fde_gym.agents.endpoint import Endpoint
from fde_gym.agents.spending import Tokens
from fde_gym.engine.tools import PROMPT

_NOT_SENT_BACK = ("annotations", "refusal", "tool_calls")


class OpenAIChat:
    def __init__(self, model: str, config: ModelConfig) -> None:
        self._model, self._config = model, config
        self.endpoint = Endpoint("openai", config.base_url or HOMES["openai"], config)

    def reply(self, opening: str, turns: list[Turn], tools: list[Json]) -> Turn:
        # OpenAI's reasoning models refuse the older name, and many servers ignore the newer.
        at_home = self._config.base_url == HOMES["openai"]
        limit = {"max_completion_tokens" if at_home else "max_tokens": self._config.max_tokens}
        messages = list(_messages(opening, turns))
        body = request(self._model, self._config, tools=tools, messages=messages, **limit)
        return self.endpoint.post("/chat/completions", body, partial(_turn, len(turns)))


def _messages(opening: str, turns: list[Turn]) -> Iterator[Json]:
    yield {"role": "system", "content": PROMPT}
    yield {"role": "user", "content": opening}
    for turn in turns:
        yield turn.message
        for call, output in zip(turn.calls, turn.outputs, strict=True):
            yield {"role": "tool", "tool_call_id": call.id, "content": output}
        if not turn.calls:
            yield {"role": "user", "content": NUDGE}


def _turn(number: int, answer: Json) -> Turn:
    choice = answer["choices"][0]
    if choice.get("finish_reason") == "error":
        raise ValueError("the reply broke off")
    said = choice["message"]
    message = {k: v for k, v in said.items() if v is not None and k not in _NOT_SENT_BACK}
    message["role"] = "assistant"
    calls: list[Call] = []
    for raw in said.get("tool_calls") or ():
        id = raw.get("id")
        if not id or any(id == call.id for call in calls):
            id = f"c{number:04}{len(calls):04}"
        name = raw["function"].get("name") or "unnamed"
        text, fields = _arguments(raw["function"].get("arguments"))
        calls.append(Call(id, name, text if fields is None else {**fields, "type": name}))
        # Servers parse the history's arguments, and refuse a request over broken ones.
        function = {"name": name, "arguments": "{}" if fields is None else text}
        kept = {k: v for k, v in raw.items() if v is not None and k != "index"}
        sent = {**kept, "id": id, "type": "function", "function": function}
        message.setdefault("tool_calls", []).append(sent)
    message["content"] = message.get("content") or ("" if calls else SILENCE)
    return Turn(message, calls, _tokens(answer.get("usage") or {}))


def _arguments(raw: object) -> tuple[str, Json | None]:
    """The arguments as text, and as fields if they are an object. Servers send either."""
    given = "" if raw is None else raw
    text = (given.strip() or "{}") if isinstance(given, str) else json.dumps(given)
    with suppress(ValueError, RecursionError):
        if isinstance(fields := json.loads(text), dict):
            return text, fields
    return text, None


def _tokens(usage: Json) -> Tokens | None:
    if not usage.get("prompt_tokens") or usage.get("completion_tokens") is None:
        return None
    details = usage.get("prompt_tokens_details") or {}
    prompt = int(usage["prompt_tokens"])
    # Some servers count reasoning only in the total.
    output = max(int(usage["completion_tokens"]), int(usage.get("total_tokens") or 0) - prompt)
    cached, written = (int(details.get(k) or 0) for k in ("cached_tokens", "cache_write_tokens"))
    return Tokens(prompt, output, cached, written)
