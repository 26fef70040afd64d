import json

import pytest

from fde_gym.report.pooling import read_runs
from fde_gym.runs.records import AgentSettings
from tests.runs.made_up import CANARY, row, write_run

SEEN = {"action": {"type": "shell"}, "observation": f"# {CANARY}"}
WRITTEN = {"action": {"type": "write_file", "content": f"# {CANARY}"}}


@pytest.mark.parametrize(
    ("scripted", "line", "flag"),
    [
        (False, json.dumps(SEEN), True),
        (False, json.dumps(SEEN, ensure_ascii=False), True),
        (False, json.dumps(WRITTEN), True),
        (False, '{"observation": "a canary"}', False),
        (True, json.dumps(SEEN), True),
        (True, json.dumps(WRITTEN), False),
    ],
)
def test_a_canary_is_flagged_unless_a_scripted_agent_is_writing_it(tmp_path, scripted, line, flag):
    run = write_run(tmp_path, [row()], agents={"ann": AgentSettings(spec="x", scripted=scripted)})
    record = run.episode_folder(row().episode_id)
    record.mkdir()
    (record / "events.jsonl").write_bytes(f"{line}\n".encode())
    assert read_runs([tmp_path]).entries[0].canary is flag


def test_an_episode_with_no_transcript_is_neither_flagged_nor_cleared(tmp_path):
    write_run(tmp_path, [row()])
    assert read_runs([tmp_path]).entries[0].canary is None
