"""Anthropic's messages protocol, with prompt caching."""

import json

from fde_gym.agents.chat import NUDGE, SILENCE, Call, Json, Turn, request
from fde_gym.agents.config import HOMES, ModelConfig
from fde_gym.agents.endpoint import Endpoint
from fde_gym.agents.spending import Tokens
from fde_gym.engine.tools import PROMPT

DEFAULT_MAX_TOKENS = 16_000
_CACHE = {"cache_control": {"type": "ephemeral"}}


class AnthropicChat:
    def __init__(self, model: str, config: ModelConfig) -> None:
        self._model, self._config = model, config
        url = (config.base_url or HOMES["anthropic"]).removesuffix("/v1")
        self.endpoint = Endpoint("anthropic", url, config)

    def reply(self, opening: str, turns: list[Turn], tools: list[Json]) -> Turn:
        config = self._config
        body = request(
            self._model,
            config,
            max_tokens=config.max_tokens or min(DEFAULT_MAX_TOKENS, config.context_tokens // 4),
            tools=[_tool(**tool["function"]) for tool in tools],
            system=[{**_text(PROMPT), **_CACHE}],
            messages=_messages(opening, turns),
        )
        return self.endpoint.post("/v1/messages", body, _turn)


def _tool(name: str, description: str, parameters: Json) -> Json:
    return {"name": name, "description": description, "input_schema": parameters}


def _text(text: str) -> Json:
    return {"type": "text", "text": text}


def _messages(opening: str, turns: list[Turn]) -> list[Json]:
    messages: list[Json] = [{"role": "user", "content": [_text(opening)]}]
    for turn in turns:
        results = [
            {"type": "tool_result", "tool_use_id": call.id, "content": output}
            for call, output in zip(turn.calls, turn.outputs, strict=True)
        ]
        messages += [turn.message, {"role": "user", "content": results or [_text(NUDGE)]}]
    # The last mark writes the cache. The one before finds the last call's entry, however many
    # blocks lie between them.
    for message in messages[::2][-2:]:
        message["content"][-1].update(_CACHE)
    return messages


def _turn(answer: Json) -> Turn:
    blocks, calls = [], []
    for block in answer["content"]:
        if block["type"] == "tool_use":
            name, fields = block["name"], block.get("input")
            if isinstance(fields, dict):
                calls.append(Call(block["id"], name, {**fields, "type": name}))
            else:
                calls.append(Call(block["id"], name, json.dumps(fields)))
                block = {**block, "input": {}}
        if block["type"] != "text" or block["text"].strip():
            blocks.append(block)
    if not calls and not any(block["type"] == "text" for block in blocks):
        blocks.append(_text(SILENCE))
    return Turn({"role": "assistant", "content": blocks}, calls, _tokens(answer.get("usage") or {}))


def _tokens(usage: Json) -> Tokens | None:
    fresh, output, cached, written = (
        int(usage.get(f"{kind}_tokens") or 0)
        for kind in ("input", "output", "cache_read_input", "cache_creation_input")
    )
    whole = fresh + cached + written
    return Tokens(whole, output, cached, written) if whole else None
