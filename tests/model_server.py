"""A scripted model on loopback, which speaks the OpenAI and the Anthropic protocol.

    with ModelServer([call("read_file", path="README.md"), call("submit")]) as server:
        ...  # --agent openai:any --base-url server.url, or anthropic:any

A list gives every conversation the same replies, turn by turn, and then `submit`. A function gets
each `Request` and returns a `Reply`, a `Failure` or a `Raw`. Like the real services, the server
refuses a history with an unanswered call, broken arguments, an empty message or lost reasoning.
"""

import asyncio
import json
import threading
import time
from dataclasses import dataclass, field


@dataclass
class Reply:
    calls: list = field(default_factory=list)
    """Pairs of a name and its arguments. Arguments given as text are sent as they are."""
    text: str | None = None
    reasoning: str | None = None
    tokens: tuple | None = (100, 10)
    """Input, with the cached, and output. None sends no usage."""
    cached: int = 0
    cache_write: int = 0


@dataclass
class Failure:
    status: int = 503
    message: str = "The server is overloaded."
    code: str = "server_error"
    retry_after: float | str | None = 0
    """Zero, so that a client's retries take no time."""


@dataclass
class Raw:
    body: str
    status: int = 200
    headers: dict = field(default_factory=dict)


REFUSED_KEY = Failure(401, "Incorrect API key provided.", "invalid_api_key")
SPENT_QUOTA = Failure(429, "You exceeded your current quota.", "insufficient_quota")
UNKNOWN_MODEL = Failure(404, "The model does not exist.", "model_not_found")


def call(name, /, **arguments):
    return Reply([(name, arguments)])


@dataclass
class Request:
    protocol: str
    headers: dict
    body: dict
    size: int
    arrived: float = field(default_factory=time.monotonic)

    @property
    def key(self):
        bearer = self.headers.get("authorization", "").removeprefix("Bearer ")
        return self.headers.get("x-api-key", bearer)

    @property
    def replies(self):
        return [message for message in self.body["messages"] if message["role"] == "assistant"]

    @property
    def turn(self):
        """How many replies the conversation has had."""
        return len(self.replies)

    @property
    def outputs(self):
        """The text of every tool result."""
        if self.protocol == "openai":
            return [m["content"] for m in self.body["messages"] if m["role"] == "tool"]
        blocks = [block for message in self.body["messages"] for block in _blocks(message)]
        return [block["content"] for block in blocks if block["type"] == "tool_result"]


class ModelServer:
    """`latency` is in seconds. With `key`, any other is refused. A request of more than
    `context_bytes` gets the protocol's context error. `keep=False` stores no requests."""

    def __init__(self, script=(), *, latency=0.0, key=None, context_bytes=None, keep=True):
        self.script, self.latency, self.key = script, latency, key
        self.context_bytes, self.keep = context_bytes, keep
        self.requests = []
        self.count = self.most_at_once = self._at_once = 0
        self._reasoned = {}

    def __enter__(self):
        ready = threading.Event()
        self._thread = threading.Thread(target=asyncio.run, args=[self._serve(ready)], daemon=True)
        self._thread.start()
        assert ready.wait(30), "the model server did not start"
        return self

    def __exit__(self, *_):
        self._loop.call_soon_threadsafe(self._stop.set)
        self._thread.join()

    async def _serve(self, ready):
        self._loop, self._stop = asyncio.get_running_loop(), asyncio.Event()
        server = await asyncio.start_server(self._connection, "127.0.0.1", 0, backlog=1_024)
        self.url = f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}/v1"
        ready.set()
        await self._stop.wait()
        server.close()

    async def _connection(self, reader, writer):
        try:
            while True:
                first, *lines = (await reader.readuntil(b"\r\n\r\n")).decode().strip().split("\r\n")
                headers = {k.lower(): v.strip() for k, _, v in (x.partition(":") for x in lines)}
                content = await reader.readexactly(int(headers.get("content-length", 0)))
                self._at_once += 1
                self.most_at_once = max(self.most_at_once, self._at_once)
                due = time.monotonic() + self.latency
                raw = self._answer(first.split()[1].partition("?")[0], headers, content)
                await asyncio.sleep(due - time.monotonic())
                self._at_once -= 1
                writer.write(_http(raw))
        except (asyncio.IncompleteReadError, asyncio.CancelledError, ConnectionError):
            pass
        finally:
            writer.close()

    def _answer(self, path, headers, content):
        protocol = {"/v1/chat/completions": "openai", "/v1/messages": "anthropic"}.get(path)
        if protocol is None:
            return Raw('{"detail": "Not Found"}', 404)
        request = Request(protocol, headers, json.loads(content), len(content))
        self.count += 1
        if self.keep:
            self.requests.append(request)
        outcome = self._refusal(request) or self._scripted(request)
        if isinstance(outcome, Failure):
            return _error(protocol, outcome)
        if isinstance(outcome, Raw):
            return outcome
        ids = [f"call_{self.count}_{n}" for n in range(len(outcome.calls))]
        if outcome.reasoning:
            self._reasoned.update(dict.fromkeys(ids, outcome.reasoning))
        answer = (_completion if protocol == "openai" else _message)(outcome, ids)
        return Raw(json.dumps({"id": f"r{self.count}", "model": request.body["model"], **answer}))

    def _scripted(self, request):
        if callable(self.script):
            return self.script(request)
        return self.script[request.turn] if request.turn < len(self.script) else call("submit")

    def _refusal(self, request):
        if self.key is not None and request.key != self.key:
            return Failure(401, f"Incorrect API key provided: {request.key}.", "invalid_api_key")
        if self.context_bytes and request.size > self.context_bytes:
            if request.protocol == "anthropic":
                return Failure(400, f"prompt is too long: {request.size // 4} tokens", "invalid")
            return Failure(400, "The messages are too long.", "context_length_exceeded")
        check = _openai_fault if request.protocol == "openai" else _anthropic_fault
        fault = check(request, self._reasoned)
        return fault and Failure(400, fault, "invalid_request_error")


def _openai_fault(request, reasoned):
    waiting = []
    for message in request.body["messages"]:
        if message["role"] == "tool":
            if message["tool_call_id"] not in waiting:
                return "a tool message answers no call"
            waiting.remove(message["tool_call_id"])
            continue
        if waiting:
            break
        if not message.get("content") and not message.get("tool_calls"):
            return "a message needs content or tool calls"
        for made in message.get("tool_calls", ()):
            waiting.append(made["id"])
            if not isinstance(_parsed(made["function"]["arguments"]), dict):
                return "arguments must be a JSON object"
            if reasoned.get(made["id"]) not in (None, message.get("reasoning_content")):
                return "reasoning_content must be passed back"
    return "a tool call has no answer" if waiting else None


def _anthropic_fault(request, reasoned):
    if "max_tokens" not in request.body or "anthropic-version" not in request.headers:
        return "max_tokens and anthropic-version are required"
    waiting, marks = [], 0
    for message in request.body["messages"]:
        blocks = _blocks(message)
        if not blocks or any(b["type"] == "text" and not b["text"].strip() for b in blocks):
            return "content must not be empty"
        if waiting != [b["tool_use_id"] for b in blocks if b["type"] == "tool_result"]:
            return "each tool_use needs a tool_result in the next message"
        uses = [block for block in blocks if block["type"] == "tool_use"]
        waiting = [use["id"] for use in uses]
        marks += sum("cache_control" in block for block in blocks)
        if not all(isinstance(use["input"], dict) for use in uses):
            return "input must be an object"
        if any(id in reasoned and blocks[0] != _thinking(reasoned[id]) for id in waiting):
            return "thinking blocks must be passed back unchanged"
    marks += json.dumps(request.body.get("system")).count("cache_control")
    return "at most 4 blocks may have cache_control" if marks > 4 else None


def _blocks(message):
    content = message["content"]
    return [{"type": "text", "text": content}] if isinstance(content, str) else content


def _parsed(text):
    try:
        return json.loads(text)
    except ValueError:
        return text


def _thinking(text):
    return {"type": "thinking", "thinking": text, "signature": f"signed-{len(text)}"}


def _completion(reply, ids):
    message = {"role": "assistant", "content": reply.text, "refusal": None, "annotations": []}
    for id, (name, arguments) in zip(ids, reply.calls, strict=True):
        text = arguments if isinstance(arguments, str) else json.dumps(arguments)
        made = {"id": id, "type": "function", "function": {"name": name, "arguments": text}}
        message.setdefault("tool_calls", []).append(made)
    if reply.reasoning:
        message["reasoning_content"] = reply.reasoning
    choice = {"index": 0, "message": message, "finish_reason": "tool_calls" if ids else "stop"}
    usage = reply.tokens and {
        "prompt_tokens": reply.tokens[0],
        "completion_tokens": reply.tokens[1],
        "total_tokens": sum(reply.tokens),
        "prompt_tokens_details": {"cached_tokens": reply.cached},
    }
    return {"object": "chat.completion", "created": 0, "choices": [choice], "usage": usage}


def _message(reply, ids):
    content = [_thinking(reply.reasoning)] if reply.reasoning else []
    if reply.text is not None:
        content.append({"type": "text", "text": reply.text})
    for id, (name, arguments) in zip(ids, reply.calls, strict=True):
        fields = _parsed(arguments) if isinstance(arguments, str) else arguments
        content.append({"type": "tool_use", "id": id, "name": name, "input": fields})
    usage = reply.tokens and {
        "input_tokens": reply.tokens[0] - reply.cached - reply.cache_write,
        "output_tokens": reply.tokens[1],
        "cache_read_input_tokens": reply.cached,
        "cache_creation_input_tokens": reply.cache_write,
    }
    message = {"type": "message", "role": "assistant", "content": content, "usage": usage}
    return {**message, "stop_reason": "tool_use" if ids else "end_turn"}


def _error(protocol, failure):
    error = {"type": failure.code, "message": failure.message}
    if protocol == "openai":
        body = {"error": {**error, "code": failure.code, "param": None}}
    else:
        body = {"type": "error", "error": error}
    headers = {} if failure.retry_after is None else {"Retry-After": failure.retry_after}
    return Raw(json.dumps(body), failure.status, headers)


def _http(raw):
    body = raw.body.encode()
    headers = {"Content-Type": "application/json", "Content-Length": len(body), **raw.headers}
    lines = [f"HTTP/1.1 {raw.status} Scripted", *(f"{k}: {v}" for k, v in headers.items())]
    return "\r\n".join([*lines, "", ""]).encode() + body
