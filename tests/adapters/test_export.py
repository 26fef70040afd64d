import json
import shutil

import pytest

from fde_gym import PROMPT, Episode, tool_schemas
from fde_gym.cli.main import main
from fde_gym.engine.options import Options
from fde_gym.runs.plan import header_for
from fde_gym.runs.records import AgentSettings, Cell, Row
from fde_gym.runs.store import Run
from tests.shop import BASE, RIGHT, SUBMIT, refund_if, wait

AGENTS = {
    "model": AgentSettings(spec="openai:tiny:1b", scripted=False),
    "script": AgentSettings(spec="noop", scripted=True),
}
ACTIONS = [wait(24), "not JSON, café", refund_if(RIGHT), SUBMIT]


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    """Episodes `good` (0.995), `idle` (scripted, test split), `mute` (no action) and `broken`."""
    with Episode(BASE) as episode:
        header = header_for(Options(), AGENTS, [episode.task])
    run = Run.create(tmp_path_factory.mktemp("export") / "run", header)

    def add(name, agent, split, actions, **fields):
        cell = Cell(agent=agent, task=BASE, split=split, level="L3", seed=0, repeat=0, pack_hash="")
        if actions is not None:
            with Episode(BASE, record=run.episode_folder(name)) as episode:
                for action in actions:
                    episode.step(action)
                episode.stop()
            fields["result"] = episode.result
        run.append(Row.of(cell, episode_id=name, seconds=1, **fields))

    add("good", "model", "train", ACTIONS, tokens_in=70, tokens_out=7)
    add("idle", "script", "test", [SUBMIT])
    add("mute", "model", "train", [])
    add("broken", "model", "train", None, error="the disk is full")
    return run.folder


@pytest.fixture(scope="module")
def seen():
    with Episode(BASE) as episode:
        return [episode.observation, *(episode.step(action).observation for action in ACTIONS)]


@pytest.fixture
def out(tmp_path):
    return tmp_path / "new" / "out"


def export(run, format, out, *flags):
    return main(["export", str(run), "--format", format, "--out", str(out), *flags])


def test_atif_holds_every_step_of_every_scored_episode(run, out, seen):
    assert export(run, "atif", out) == 0
    assert sorted(path.name for path in out.iterdir()) == ["good.json", "idle.json", "mute.json"]
    good = json.loads((out / "good.json").read_text())
    assert set(good) == {"schema_version", "session_id", "agent", "steps", "final_metrics", "extra"}
    assert good["schema_version"] == "ATIF-v1.8"
    assert (good["agent"]["name"], good["agent"]["model_name"]) == ("model", "tiny:1b")
    assert good["agent"]["tool_definitions"] == tool_schemas()
    assert good["extra"]["result"]["score"] == pytest.approx(0.995)
    tokens = {"total_prompt_tokens": 70, "total_completion_tokens": 7}
    assert good["final_metrics"] == {**tokens, "total_steps": 6}

    steps = good["steps"]
    assert [step["step_id"] for step in steps] == [1, 2, 3, 4, 5, 6]
    assert [step["source"] for step in steps] == ["system", "user", *["agent"] * 4]
    assert [step["message"] for step in steps] == [PROMPT, seen[0], "", ACTIONS[1], "", ""]
    assert steps[2]["tool_calls"] == [
        {"tool_call_id": "call00001", "function_name": "wait", "arguments": {"hours": 24}}
    ]
    assert steps[2]["extra"]["price"] == pytest.approx(0.005)
    assert "tool_calls" not in steps[3]
    assert [step["observation"]["results"] for step in steps[2:4]] == [
        [{"source_call_id": "call00001", "content": seen[1]}],
        [{"content": seen[2]}],
    ]


def test_chat_pairs_each_call_with_its_result_and_drops_the_malformed(run, out, seen):
    assert export(run, "chat", out) == 0
    good, _idle = map(json.loads, out.read_text().splitlines())
    assert good["tools"] == tool_schemas()
    system, user, *turns = good["messages"]
    assert system == {"role": "system", "content": PROMPT}
    assert user == {"role": "user", "content": seen[0]}
    assert [turn["role"] for turn in turns] == ["assistant", "tool"] * 3
    for index, said, result in zip([0, 2, 3], turns[::2], turns[1::2], strict=True):
        [call] = said["tool_calls"]
        function = call["function"]
        assert {"type": function["name"], **json.loads(function["arguments"])} == ACTIONS[index]
        assert (result["tool_call_id"], result["content"]) == (call["id"], seen[index + 1])


@pytest.mark.parametrize(
    ("flags", "names", "warned"),
    [
        (["--min-score", "0.5"], ["good"], False),
        (["--min-score", "0"], ["good", "idle", "mute"], True),
        (["--agent", "model"], ["good", "mute"], False),
    ],
)
def test_filters_choose_episodes_and_warnings_follow(run, out, capsys, flags, names, warned):
    assert export(run, "atif", out, *flags) == 0
    assert sorted(path.stem for path in out.iterdir()) == names
    printed = capsys.readouterr()
    assert f"Exported {len(names)} of 4" in printed.out
    assert ("1 of them are by scripted agents" in printed.err) == warned
    assert ("1 of them are in the test split" in printed.err) == warned


@pytest.mark.parametrize("format", ["atif", "chat"])
def test_nothing_is_written_over(run, tmp_path, capsys, format):
    (tmp_path / "mine").write_text("kept")
    for taken in (tmp_path / "mine", tmp_path):
        assert export(run, format, taken) == 2
        assert "exists already" in capsys.readouterr().err
    assert [path.read_text() for path in tmp_path.iterdir()] == ["kept"]


@pytest.mark.parametrize(
    ("flags", "cause"),
    [(["--agent", "modle"], "use one of model, script"), (["--min-score", "2"], "no episode")],
)
def test_an_empty_choice_is_an_error(run, out, capsys, flags, cause):
    assert export(run, "chat", out, *flags) == 2
    assert cause in capsys.readouterr().err
    assert not out.parent.exists()


@pytest.mark.parametrize("format", ["atif", "chat"])
def test_a_cut_record_leaves_no_partial_export(run, tmp_path, out, capsys, format):
    copy = shutil.copytree(run, tmp_path / "copy")
    events = copy / "episodes" / "idle" / "events.jsonl"
    events.write_bytes(events.read_bytes()[:-10])
    assert export(copy, format, out) == 2
    assert "is not whole" in capsys.readouterr().err
    assert not out.exists()
