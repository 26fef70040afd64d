"""Starts `fde-gym mcp` as a child process, and talks to it with the SDK's client."""

import json
import os
import sys
from contextlib import asynccontextmanager

from mcp import ClientSession, StdioServerParameters, stdio_client

COMMAND = [sys.executable, "-m", "fde_gym", "mcp"]


@asynccontextmanager
async def mcp_session(log, *flags, **environment):
    """An initialised `ClientSession`. The server's stderr goes to the file `log`."""
    server = StdioServerParameters(
        command=COMMAND[0],
        args=[*COMMAND[1:], *map(str, flags)],
        env={**os.environ, **environment},
    )
    with log.open("w") as stderr:
        async with stdio_client(server, stderr) as streams, ClientSession(*streams) as session:
            await session.initialize()
            yield session


async def act(session, action):
    """The observation after an action, given as the dict that `Episode.step` takes."""
    arguments = dict(action)
    reply = await session.call_tool(arguments.pop("type"), arguments)
    assert not reply.is_error, reply
    (content,) = reply.content
    return content.text


def results_in(log):
    return [json.loads(line) for line in log.read_text().splitlines() if line.startswith("{")]
