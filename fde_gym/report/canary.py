"""Looks in a transcript for the string that only a pack's hidden files hold."""

import json

from fde_gym.engine.events import EVENTS_FILE
from fde_gym.report.results import scenario_of
from fde_gym.runs.records import Row
from fde_gym.runs.store import Run


def holds_canary(run: Run, row: Row) -> bool | None:
    """None when there is no transcript, or no canary to look for."""
    if scenario_of(row.task) not in run.header.packs:
        return None
    # Each canary as JSON may spell it, so that no line is parsed until one is found.
    spellings = {
        json.dumps(pack.canary, ensure_ascii=escaped)[1:-1].encode()
        for pack in run.header.packs.values()
        for escaped in (True, False)
    }
    agent = run.header.agents.get(row.agent)
    # A scripted agent is handed the pack's solutions, canary and all, to write into the workspace.
    may_copy = agent is not None and agent.scripted
    try:
        with (run.episode_folder(row.episode_id) / EVENTS_FILE).open("rb") as lines:
            found = (line for line in lines if any(canary in line for canary in spellings))
            return any(not (may_copy and _writes_a_file(line)) for line in found)
    except OSError:
        return None


def _writes_a_file(line: bytes) -> bool:
    try:
        return bool(json.loads(line)["action"]["type"] == "write_file")
    except (ValueError, KeyError, TypeError):
        return False
