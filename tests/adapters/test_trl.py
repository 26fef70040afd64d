"""The adapter, called the way TRL calls it, with no TRL installed."""

import asyncio
import inspect
import os
import subprocess
import sys
import tempfile
import threading
from typing import get_type_hints

import pytest

from fde_gym import PROMPT, Episode, GymError, UsageError, tool_schemas
from fde_gym.adapters import trl
from fde_gym.training import Shaping
from tests.shop import BASE, RIGHT, SUBMIT, WINDOW, refund_if, say, wait, write

HINTS = {"string": str, "integer": int, "number": float, "array": list[dict]}


class Router:
    """Finds no topic, after doing what the test gives it."""

    def __init__(self, effect):
        self.effect = effect

    def route(self, message):
        self.effect()
        return []


@pytest.fixture
def folders(tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    return lambda: list(tmp_path.glob("fde-gym-*"))


def opened(**options):
    environment = trl.environment_factory(**options)()
    environment.reset(prompt=trl.prompt(), task=BASE, level="L3", seed=0)
    return environment


def together(*calls):
    async def gather():
        return await asyncio.gather(*calls)

    return asyncio.run(gather())


def call(environment, action):
    arguments = dict(action)
    return getattr(environment, arguments.pop("type"))(**arguments)


def turn(environment, *actions):
    return together(*(call(environment, action) for action in actions))


def scores(*environments):
    return asyncio.run(trl.score(environments=environments, prompts=[], trainer_state=None))


@pytest.mark.parametrize("milestones", ["hidden", "released"])
def test_the_public_methods_are_reset_and_the_gyms_tools(milestones):
    environment = trl.environment_factory(milestones=milestones)()
    tools = {tool["function"]["name"]: tool["function"] for tool in tool_schemas(milestones)}
    members = inspect.getmembers(type(environment), inspect.isfunction)
    assert {name for name, _ in members if name[0] != "_"} == {"reset", *tools}
    for name, tool in tools.items():
        method, fields = getattr(environment, name), tool["parameters"]["properties"]
        assert inspect.iscoroutinefunction(method)
        assert method.__name__ == name
        assert get_type_hints(method) == {key: HINTS[fields[key]["type"]] for key in fields}
        parameters = inspect.signature(method).parameters.values()
        required = [p.name for p in parameters if p.default is p.empty]
        assert required == tool["parameters"]["required"]
        description, _, arguments = inspect.getdoc(method).partition("\n\nArgs:\n")
        assert description == tool["description"]
        described = dict(line.strip().split(": ", 1) for line in arguments.splitlines())
        assert {key: text.split(" Each item's")[0] for key, text in described.items()} == {
            key: field["description"] for key, field in fields.items()
        }


def test_a_plans_fields_are_told_in_words():
    text = trl.environment_factory().plan.__doc__
    assert "`id` (required string): A short name for the step." in text
    assert "`after` (optional array)" in text


def test_a_row_opens_its_episode():
    (row,) = trl.dataset_rows(1, scenarios=["corner-shop"], levels=["L1"])
    assert row["prompt"] == [{"role": "system", "content": PROMPT}, {"role": "user", "content": ""}]
    with Episode("corner-shop/draw", "L1", row["seed"], max_steps=7) as episode:
        assert trl.environment_factory(max_steps=7)().reset(**row) == episode.observation


def test_reset_closes_the_last_episode(folders):
    environment = opened()
    turn(environment, refund_if(RIGHT), wait(24))
    (first,) = folders()
    environment.reset(task=BASE)
    assert not first.exists()
    assert scores(environment) == [0]
    assert folders() == []


def test_rollouts_are_graded_with_or_without_a_submit():
    submitted, unfinished, idle = opened(), opened(), opened()
    turn(submitted, refund_if(RIGHT), SUBMIT)
    turn(unfinished, refund_if(RIGHT), wait(24))
    assert scores(submitted, unfinished, idle) == pytest.approx([1, 0.995, 0])


def test_another_gyms_environment_gets_no_reward():
    assert scores(object(), opened()) == [None, 0]


def test_calls_after_the_end_change_nothing():
    environment = opened()
    replies = turn(environment, refund_if(RIGHT), SUBMIT, write("broken"), wait(24), SUBMIT)
    assert replies[2:] == [trl.ENDED] * 3
    assert scores(environment) == scores(environment) == [1]


@pytest.mark.parametrize("arguments", [{}, {"path": 3}, {"path": "README.md", "self": 1}])
def test_bad_arguments_get_the_episodes_own_observation(shop, arguments):
    action, environment = {"type": "read_file", **arguments}, opened()
    (reply,) = turn(environment, action)
    assert "malformed" in reply
    assert reply == shop.step(action).observation
    assert scores(environment) == [0]


def test_the_calls_of_one_message_run_in_order():
    slow = {"type": "shell", "command": "sleep 0.2; echo written > note"}
    assert "written" in turn(opened(), slow, {"type": "read_file", "path": "note"})[1]


def test_tools_of_different_rollouts_overlap():
    meeting = threading.Barrier(4, timeout=30)
    environments = [opened(router=Router(meeting.wait)) for _ in range(4)]
    replies = together(*(call(each, say("clerk", WINDOW)) for each in environments))
    assert trl.FAULT not in replies


def test_512_open_episodes_share_a_few_threads(folders):
    factory, before = trl.environment_factory(), threading.active_count()
    environments = [factory() for _ in range(512)]
    for environment in environments:
        environment.reset(task=BASE)
    together(*(call(each, write(f"<{n}>", "note")) for n, each in enumerate(environments)))
    notes = together(*(each.read_file(path="note") for each in environments))
    assert notes == [f"<{n}>" for n in range(512)]
    assert len(folders()) == 512
    assert threading.active_count() <= before + trl.THREADS


@pytest.mark.parametrize("error", [OSError, KeyError])
def test_a_fault_voids_every_reward_of_its_rollout_alone(error, caplog):
    def fail():
        raise error("broken router")

    broken = opened(router=Router(fail))
    assert turn(broken, say("clerk", WINDOW), SUBMIT) == [trl.FAULT] * 2
    assert "broken router" in caplog.text
    assert scores(broken, opened()) == [None, 0]
    assert together(trl.shaping_reward(Shaping(facts=1))([broken])) == [[None]]
    broken.reset(task=BASE)
    assert scores(broken) == [0]


def test_a_fault_in_reset_gives_no_reward(tmp_path, monkeypatch):
    environment = opened()
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "missing"))
    assert environment.reset(task=BASE) == trl.FAULT
    assert scores(environment) == [None]


def test_a_fault_in_grading_gives_no_reward(monkeypatch):
    def fail(*_):
        raise GymError("no sandbox")

    monkeypatch.setattr("fde_gym.engine.episode.grade", fail)
    assert scores(opened()) == [None]


def test_a_callers_mistake_is_raised():
    with pytest.raises(UsageError, match="max_step"):
        trl.environment_factory(max_step=3)
    with pytest.raises(UsageError, match="L9"):
        opened().reset(task=BASE, level="L9")
    with pytest.raises(UsageError, match="reset"):
        scores(trl.environment_factory()())


def test_shaping_is_a_second_reward_whose_weight_can_change():
    shaping, environment = Shaping(facts=0.2), opened()
    bonus = trl.shaping_reward(shaping)
    turn(environment, say("clerk", WINDOW))
    # One of the shop's four facts, for one topic's price.
    both = together(bonus(environments=[environment]), trl.score(environments=[environment]))
    assert both == [[pytest.approx(0.05)], [pytest.approx(-0.005)]]
    shaping.weight = 0.5
    assert together(bonus(environments=[environment])) == [[pytest.approx(0.025)]]


def test_exit_leaves_no_folder(tmp_path):
    script = f"""
import asyncio, glob, os
from fde_gym.adapters.trl import environment_factory
environment = environment_factory()()
environment.reset(task={BASE!r})
asyncio.run(environment.shell(command="touch note"))
assert glob.glob(os.environ["TMPDIR"] + "/fde-gym-*/note")
"""
    variables = {**os.environ, "TMPDIR": str(tmp_path)}
    subprocess.run([sys.executable, "-c", script], env=variables, check=True)
    assert list(tmp_path.glob("fde-gym-*")) == []
