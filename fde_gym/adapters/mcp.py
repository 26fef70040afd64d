"""One episode's actions as MCP tools over stdio.

The main thread owns the episode and takes calls from a queue, so steps are serial and a signal
never breaks into one. The protocol runs in a daemon thread, because the SDK's read of stdin cannot
be cancelled and would otherwise keep the process alive after SIGTERM.
"""

import asyncio
import signal
import sys
import threading
from collections.abc import Awaitable, Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from dataclasses import dataclass, field
from queue import SimpleQueue
from typing import Any

from mcp import MCPError, types
from mcp.server import Server
from mcp.server.stdio import stdio_server

from fde_gym import __version__
from fde_gym.engine.episode import Episode
from fde_gym.engine.tools import PROMPT, tool_schemas

BRIEF = "brief"
_ABOUT_BRIEF = "Read the brief of the engagement. Call this first. It is free and takes no step."
_ENDED = "The engagement has ended, so nothing was done. Make no more calls."
# A fault's own message may name the task or its facts, so only the operator gets it.
_FAULT = "The gym failed, through no fault of yours. The engagement is closed, with no score."


@dataclass(frozen=True)
class _Call:
    name: str
    arguments: dict[str, Any]
    reply: Future[types.CallToolResult] = field(default_factory=Future)


class _Inbox:
    """Calls on their way from the protocol's thread to the main one."""

    def __init__(self) -> None:
        self._calls: SimpleQueue[_Call | None] = SimpleQueue()
        self._open = True

    async def ask(self, name: str, arguments: dict[str, Any]) -> types.CallToolResult:
        call = _Call(name, arguments)
        self._calls.put(call)
        return await asyncio.wrap_future(call.reply)

    def close(self, *_: object) -> None:
        """Drop the calls that wait. Safe in a signal handler, as `SimpleQueue` is reentrant."""
        self._open = False
        self._calls.put(None)

    def __iter__(self) -> Iterator[_Call]:
        while (call := self._calls.get()) and self._open:
            if call.reply.set_running_or_notify_cancel():
                yield call


class _Game:
    """Answers calls from the episode, and tells the operator how it ended."""

    def __init__(self, episode: Episode) -> None:
        self._episode = episode
        self._opening = episode.observation
        self._fault: Exception | None = None

    def answer(self, name: str, arguments: dict[str, Any]) -> types.CallToolResult:
        if self._fault or self._episode.result:
            return _reply(_FAULT if self._fault else _ENDED, is_error=True)
        if name == BRIEF:
            return _reply(self._opening)
        try:
            step = self._episode.step({**arguments, "type": name})
        except Exception as error:
            self._fault = error
            return _reply(_FAULT, is_error=True)
        self._report()
        return _reply(step.observation)

    def finish(self) -> None:
        if self._fault:
            raise self._fault
        if self._episode.result is None:
            self._episode.stop()
            self._report()

    def _report(self) -> None:
        if self._episode.result:
            print(self._episode.result.model_dump_json(), file=sys.stderr, flush=True)


def serve(task: str, level: str = "L3", seed: int = 0, **keywords: Any) -> None:
    """Serve an episode, from the main thread, until the client leaves or a signal comes.

    The arguments are `Episode`'s. A fault during a step is raised once the client has left.
    """
    inbox = _Inbox()
    with _on_signals(inbox.close), Episode(task, level, seed, **keywords) as episode:
        game = _Game(episode)
        server = _server(episode, inbox.ask)
        threading.Thread(target=_speak, args=(server, inbox.close), daemon=True).start()
        for call in inbox:
            call.reply.set_result(game.answer(call.name, call.arguments))
        game.finish()


def _server(
    episode: Episode, ask: Callable[[str, dict[str, Any]], Awaitable[types.CallToolResult]]
) -> Server[Any]:
    """The low-level server, since it leaves the checking of arguments to the episode."""
    instructions = f"{PROMPT}\n\n{episode.observation}"
    tools = _tools(episode.options.milestones)

    async def list_tools(*_: object) -> types.ListToolsResult:
        return types.ListToolsResult(tools=tools)

    async def call_tool(_: object, params: types.CallToolRequestParams) -> types.CallToolResult:
        return await ask(params.name, params.arguments or {})

    async def list_prompts(*_: object) -> types.ListPromptsResult:
        prompt = types.Prompt(name=BRIEF, description="Start the engagement.")
        return types.ListPromptsResult(prompts=[prompt])

    async def get_prompt(_: object, params: types.GetPromptRequestParams) -> types.GetPromptResult:
        if params.name != BRIEF:
            raise MCPError(types.INVALID_PARAMS, f"the only prompt is {BRIEF!r}")
        message = types.PromptMessage(role="user", content=_text(instructions))
        return types.GetPromptResult(messages=[message])

    return Server(
        "fde-gym",
        version=__version__,
        instructions=instructions,
        on_list_tools=list_tools,
        on_call_tool=call_tool,
        on_list_prompts=list_prompts,
        on_get_prompt=get_prompt,
    )


def _tools(milestones: str) -> list[types.Tool]:
    # A host that drops the instructions still shows descriptions, so this one carries the prompt.
    brief = {
        "name": BRIEF,
        "description": f"{_ABOUT_BRIEF}\n\n{PROMPT}",
        "parameters": {"type": "object", "properties": {}, "required": []},
    }
    return [
        types.Tool(name=f["name"], description=f["description"], input_schema=f["parameters"])
        for f in (brief, *(schema["function"] for schema in tool_schemas(milestones)))
    ]


def _speak(server: Server[Any], hang_up: Callable[[], None]) -> None:
    async def over_stdio() -> None:
        async with stdio_server() as (incoming, outgoing):
            try:
                await server.run(incoming, outgoing, server.create_initialization_options())
            except asyncio.CancelledError:
                hang_up()  # Stdout broke, and the transport waits for stdin before it says so.
                raise

    try:
        asyncio.run(over_stdio())
    except* ConnectionError:
        pass  # The client left without reading its reply.
    finally:
        hang_up()


@contextmanager
def _on_signals(handler: Callable[..., None]) -> Iterator[None]:
    numbers = (signal.SIGTERM, signal.SIGINT, signal.SIGHUP)
    before = {number: signal.signal(number, handler) for number in numbers}
    try:
        yield
    finally:
        for number, previous in before.items():
            signal.signal(number, previous)


def _text(text: str) -> types.TextContent:
    return types.TextContent(type="text", text=text)


def _reply(text: str, *, is_error: bool = False) -> types.CallToolResult:
    return types.CallToolResult(content=[_text(text)], is_error=is_error)
