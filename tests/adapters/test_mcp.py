import asyncio
import json
import os
import signal
import subprocess
import sys

import pytest

from fde_gym import PROMPT, Episode, UsageError, tool_schemas
from fde_gym.cli.mcp import mcp
from tests.adapters.mcp_session import COMMAND, act, mcp_session, results_in
from tests.cli.invoke import invoke
from tests.shop import BASE, RIGHT, SUBMIT, refund_if, shell, wait


@pytest.fixture
def log(tmp_path):
    return tmp_path / "stderr"


@pytest.fixture
def scratch(tmp_path):
    (tmp_path / "tmp").mkdir()
    return tmp_path / "tmp"


def test_a_session_shows_what_the_episode_shows_and_no_more(log):
    actions = [wait("soon"), {"type": "dance"}, wait(24), refund_if(RIGHT), SUBMIT]

    async def play(episode):
        async with mcp_session(log, "--task", BASE, "--level", "L2", "--seed", 3) as session:
            instructions = f"{PROMPT}\n\n{episode.observation}"
            assert (await session.initialize()).instructions == instructions
            assert (await session.get_prompt("brief")).messages[0].content.text == instructions
            assert await act(session, {"type": "brief"}) == episode.observation
            brief, *tools = (await session.list_tools()).tools
            assert brief.name == "brief"
            assert [
                {"name": t.name, "description": t.description, "parameters": t.input_schema}
                for t in tools
            ] == [schema["function"] for schema in tool_schemas()]

            smuggled = await session.call_tool("wait", {"type": "submit", "hours": 1})
            assert smuggled.content[0].text == episode.step(wait(1)).observation
            for action in actions:
                assert await act(session, action) == episode.step(action).observation
            assert results_in(log) == [episode.result.model_dump(mode="json")]

            late = await session.call_tool("submit")
            assert late.is_error and "has ended" in late.content[0].text

    with Episode(BASE, "L2", 3) as episode:
        asyncio.run(play(episode))
    assert len(results_in(log)) == 1


def test_steps_are_serial_pings_get_through_and_leaving_grades(log, scratch):
    async def play():
        async with mcp_session(log, "--task", BASE, TMPDIR=str(scratch)) as session:
            held = shell("touch began; until [ -e go ]; do sleep 0.05; done; echo one > order")
            first = asyncio.create_task(act(session, held))
            while not (began := list(scratch.rglob("began"))):
                assert not first.done()
                await asyncio.sleep(0.05)
            second = asyncio.create_task(act(session, {"type": "read_file", "path": "order"}))
            await session.send_ping()
            await session.send_ping()
            assert not first.done() and not second.done()
            began[0].with_name("go").touch()
            await first
            assert "one" in await second

    asyncio.run(play())
    assert [result["end_reason"] for result in results_in(log)] == ["stopped"]
    assert list(scratch.iterdir()) == []


def test_sigterm_grades_and_cleans_up_while_stdin_is_open(log, scratch, tmp_path):
    command = [*COMMAND, "--task", BASE, "--record", tmp_path / "record"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    env = {**os.environ, "TMPDIR": str(scratch)}
    with log.open("w") as err, subprocess.Popen(command, stderr=err, env=env, **pipes) as server:
        os.write(server.stdin.fileno(), b'{"jsonrpc": "2.0", "id": 1, "method": "ping"}\n')
        assert json.loads(server.stdout.readline())["id"] == 1
        server.send_signal(signal.SIGTERM)
        assert server.wait(60) == 0
        assert server.stdout.read() == b""
    (result,) = results_in(log)
    assert result["end_reason"] == "stopped"
    ended = (tmp_path / "record/events.jsonl").read_text().splitlines()[-1]
    assert json.loads(ended)["result"] == result
    assert list(scratch.iterdir()) == []


def test_a_fault_is_a_tool_error_and_never_a_score(log, scratch, tmp_path):
    record = tmp_path / "record"

    async def play():
        flags = ("--task", BASE, "--record", record)
        async with mcp_session(log, *flags, TMPDIR=str(scratch)) as session:
            record.rename(tmp_path / "moved")
            for name in ("trial_run", "submit"):
                reply = await session.call_tool(name)
                assert reply.is_error and "no score" in reply.content[0].text
                assert "events.jsonl" not in reply.content[0].text

    asyncio.run(play())
    assert results_in(log) == []
    assert "events.jsonl" in log.read_text()
    assert list(scratch.iterdir()) == []


def test_without_the_extra_the_command_says_how_to_install_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "mcp", None)
    with pytest.raises(UsageError, match=r"pip install '\.\[mcp\]'"):
        invoke(mcp, "--task", BASE)
