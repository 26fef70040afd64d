import pytest

import fde_gym
from fde_gym.engine.actions import MAX_ACTION_BYTES, Wait
from tests.shop import say, wait, write

STEP = {"id": "a", "text": "x"}


@pytest.mark.parametrize("action", [wait(24), '{"type": "wait", "hours": 24}', Wait(hours=24)])
def test_an_action_is_a_dict_json_text_or_a_model(shop, action):
    assert shop.step(action).reward == -0.005


@pytest.mark.parametrize(
    ("action", "mend"),
    [
        ('{"to":', "not valid JSON"),
        (None, "not an object"),
        ("[]", "not an object"),
        pytest.param("[" * 100_000, "not valid JSON", id="nested"),
        ({"type": "wait", "hours": {1}}, "holds a set"),
        ({}, "It has no type"),
        ({"type": "dance"}, "Its type is one of message, trial_run"),
        ({"type": ["wait"]}, "There is no type"),
        ({"type": "message", "to": "clerk"}, "`text` is missing. A message action takes to, text"),
        ({"type": "submit", "force": True}, "`force` is not a field"),
        (say("clerk", " "), "`text` is empty"),
        (say("clerk", "x" * 4001), "longer than 4,000 characters"),
        (say("nobody", "Hello"), "Write to one of owner, clerk, chemist, auditor"),
        (wait(0), "greater than 0"),
        (wait(float("inf")), "finite"),
        (write("\ud800"), "not valid Unicode"),
        ('{"type": "shell", "command": "\\ud800"}', "not valid Unicode"),
        (write("x" * MAX_ACTION_BYTES), "larger than 2 MiB"),
        ({"type": "plan", "steps": [STEP, STEP]}, "Two steps have the id"),
        ({"type": "plan", "steps": [{**STEP, "after": ["z"]}]}, "'z', which is no step"),
        ({"type": "check"}, "no released milestones"),
    ],
)
def test_a_bad_action_says_how_to_mend_it_and_costs_only_a_step(shop, action, mend):
    step = shop.step(action)
    assert mend in step.observation
    assert (step.reward, step.done, shop.steps, shop.cost) == (0, False, 1, 0)


def test_actions_at_their_limits_are_taken(shop):
    assert shop.step(say("clerk", "x" * 4000)).reward == -0.005
    assert shop.step(write("x" * (MAX_ACTION_BYTES - 100))).observation.startswith("Wrote")


def test_a_person_may_be_addressed_by_name(shop):
    assert "Carl Dunn (clerk) replies" in shop.step(say("carl dunn", "Hello")).observation


def test_every_tool_parameter_has_a_plain_type():
    def types(schema):
        assert not {"anyOf", "oneOf", "allOf", "$ref"} & set(schema)
        inner = [*schema.get("properties", {}).values(), *filter(None, [schema.get("items")])]
        return {schema["type"]}.union(*map(types, inner))

    tools = {tool["function"]["name"]: tool["function"] for tool in fde_gym.tool_schemas()}
    found = set().union(*(types(tool["parameters"]) for tool in tools.values()))
    assert found == {"object", "array", "string", "integer", "number"}
    assert tools["read_file"]["parameters"]["required"] == ["path"]
    assert len(tools) == len(fde_gym.tool_schemas("released")) - 1 == 10
