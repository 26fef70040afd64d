import asyncio
import socket
import subprocess
import sys
import tempfile

import pytest
from inspect_ai import eval as inspect_eval
from inspect_ai.log import read_eval_log
from inspect_ai.model import ModelOutput, ModelUsage, get_model

from fde_gym import PROMPT, Episode, GymError, UsageError, tool_schemas
from fde_gym.adapters.inspect_task import engagement
from tests.shop import BASE, RIGHT, SUBMIT, refund_if, wait, write

FIX = refund_if(RIGHT)


def reply(action):
    if isinstance(action, ModelOutput):
        output = action
    elif isinstance(action, str):
        output = ModelOutput.from_content("mockllm", action)
    else:
        arguments = {name: value for name, value in action.items() if name != "type"}
        output = ModelOutput.for_tool_call("mockllm", action["type"], arguments)
    # Without a usage, the mock model downloads a tokenizer to count with.
    output.usage = ModelUsage(input_tokens=90, output_tokens=10, total_tokens=100)
    return output


@pytest.fixture
def play(tmp_path, monkeypatch):
    """Runs the task. Nothing may connect, and no workspace may be left."""
    connections, episodes, offered = [], [], []

    def refuse(*arguments, **_):
        connections.append(arguments)
        raise OSError("this test has no network")

    def opened(*arguments, **options):
        episodes.append(Episode(*arguments, **options))
        return episodes[-1]

    (scratch := tmp_path / "tmp").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(scratch))
    monkeypatch.setattr(socket, "getaddrinfo", refuse)
    monkeypatch.setattr("fde_gym.adapters.inspect_task.Episode", opened)
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    monkeypatch.chdir(tmp_path)

    def run(*actions, options=(), **settings):
        script = list(actions)

        async def model(messages, tools, *_):
            offered[:] = [tool.model_dump(exclude_none=True) for tool in tools]
            if not script:
                await asyncio.Event().wait()
            return reply(script.pop(0))

        [log] = inspect_eval(
            engagement(BASE, **dict(options)),
            model=get_model("mockllm/model", custom_outputs=model, memoize=False),
            display="none",
            **settings,
        )
        assert not script
        [sample] = log.samples
        assert episodes and not list(scratch.rglob("refunds.py"))
        assert not connections
        return sample

    run.offered = offered
    return run


def result_of(sample):
    assert sample.error is None
    score = sample.scores["engagement_score"]
    assert score.value == score.metadata["score"]
    return score.metadata


def test_the_model_sees_what_the_episode_shows_and_earns_its_score(play):
    # 9,000 characters are within the episode's limit, and 27,000 bytes are past Inspect's.
    long = [write("€" * 9_000, "notes.txt"), {"type": "read_file", "path": "notes.txt"}]
    actions = [*long, wait("soon"), {"type": "dance"}, wait(24), FIX, SUBMIT]
    sample = play(*actions, options={"levels": "L2", "cost_scale": 2})
    with Episode(BASE, "L2", cost_scale=2) as episode:
        seen = [PROMPT, episode.observation, *(episode.step(a).observation for a in actions)]
    assert [message.text for message in sample.messages if message.role != "assistant"] == seen
    assert "€" * 9_000 in seen[3]
    assert play.offered == [schema["function"] for schema in tool_schemas()]
    assert result_of(sample) == episode.result.model_dump(mode="json")
    assert result_of(sample)["score"] == pytest.approx(1 - 2 * 0.005)


@pytest.mark.parametrize(
    ("after", "settings", "reason"),
    [
        ([], {"options": {"max_steps": 1}}, "steps"),
        ([], {"message_limit": 4}, "budget"),
        ([write("")], {"token_limit": 150}, "budget"),
        (["Done.", "Done.", "Done."], {}, "stopped"),
        ([ModelOutput.from_content("mockllm", "", stop_reason="model_length")], {}, "context"),
    ],
)
def test_an_early_end_grades_the_system_as_it_stands(play, after, settings, reason):
    result = result_of(play(FIX, *after, **settings))
    assert (result["score"], result["end_reason"]) == (1, reason)


def test_a_time_limit_grades_an_episode_whose_model_never_answers(play):
    sample = play(time_limit=2)
    assert sample.limit.type == "time"
    assert (result_of(sample)["score"], result_of(sample)["end_reason"]) == (0, "budget")


def test_a_submit_whose_arguments_did_not_parse_does_not_end_the_episode(play):
    broken = reply(SUBMIT)
    broken.message.tool_calls[0].parse_error = "Error parsing the arguments"
    sample = play(broken, FIX, SUBMIT)
    assert "malformed" in sample.messages[3].text
    assert result_of(sample)["score"] == 1


@pytest.mark.parametrize("score_on_error", [False, True])
def test_a_fault_of_the_gym_is_an_error_and_never_a_score(play, monkeypatch, score_on_error):
    def fail(*_):
        raise GymError("the disk is full")

    monkeypatch.setattr("fde_gym.engine.episode.grade", fail)
    sample = play(FIX, SUBMIT, score_on_error=score_on_error)
    assert sample.error is not None
    assert score_on_error or "the disk is full" in sample.error.message
    assert not sample.scores


def test_the_command_finds_the_task_and_reads_its_arguments(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    # The limit is met by the prompt and the opening, so the model is never called.
    command = (
        "-m inspect_ai._cli.main eval fde_gym/engagement --model mockllm/model --message-limit 2 "
        f"-T tasks={BASE} -T levels=L0,L3 -T max_steps=7 --display none"
    )
    subprocess.run([sys.executable, *command.split()], cwd=tmp_path, check=True, timeout=300)
    [log] = map(read_eval_log, (tmp_path / "logs").glob("*.eval"))
    assert log.eval.metadata["rules"]["max_steps"] == 7
    assert [sample.metadata["level"] for sample in log.samples] == ["L0", "L3"]
    assert log.results.scores[0].metrics["mean"].value == 0
    assert [result_of(sample)["end_reason"] for sample in log.samples] == ["budget"] * 2


def test_there_is_a_sample_for_each_task_level_and_seed():
    samples = engagement(BASE, levels=["L0", "L3", "L0"], seeds=2).dataset
    cells = [(sample.metadata["level"], sample.metadata["seed"]) for sample in samples]
    assert cells == [("L0", 0), ("L3", 0), ("L0", 1), ("L3", 1)]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"levels": 3}, "no level '3'"),
        ({"seeds": [0, 1]}, "give how many"),
        ({"split": "dev"}, "no split 'dev'"),
        ({"max_step": 5}, "no option 'max_step'"),
    ],
)
def test_a_bad_argument_is_refused_before_any_episode(arguments, cause):
    with pytest.raises(UsageError, match=cause):
        engagement(BASE, **arguments)
