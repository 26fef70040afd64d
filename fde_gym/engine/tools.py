"""What every door shows a model, so that no score depends on the door."""

from typing import Any

from fde_gym.engine.actions import ACTIONS

PROMPT = """\
You are a forward deployed engineer, on site with a customer. The first message holds your brief, \
the people you can reach, the workspace and the terms of the engagement.

Work through the tools. Reading files, editing them and running commands are free. Messages, \
trial runs and waiting use the customer's time, and each has a price.

When you submit, the code in system/ goes live. You are judged by the result for the customer, \
less what you spent. If nothing should go live, decline and say why. End the engagement with \
submit or decline."""

_TOOL_FIELDS = ("name", "description", "parameters")


def tool_schemas(milestones: str = "hidden") -> list[dict[str, Any]]:
    """The actions as function tools, in the chat-completions format.

    A call's name is the action's `type`, and its arguments are the other fields. `check` is
    offered only with `milestones="released"`.
    """
    tools = []
    for name, model in ACTIONS.items():
        if name == "check" and milestones != "released":
            continue
        schema = model.model_json_schema()
        del schema["properties"]["type"]
        parameters = _plain(schema, schema.get("$defs", {}))
        function = {"name": name, "description": parameters.pop("description")}
        tools.append({"type": "function", "function": {**function, "parameters": parameters}})
    return tools


def action_schema() -> dict[str, Any]:
    """The JSON Schema of a whole action."""
    kinds = []
    for tool in tool_schemas("released"):
        name, description, fields = (tool["function"][key] for key in _TOOL_FIELDS)
        fields["properties"] = {"type": {"type": "string", "enum": [name]}, **fields["properties"]}
        fields["required"] = ["type", *fields["required"]]
        kinds.append({"title": name, "description": description, **fields})
    return {"oneOf": kinds}


def _plain(schema: dict[str, Any], definitions: dict[str, Any]) -> dict[str, Any]:
    """The schema with a plain `type` everywhere: many model servers refuse `anyOf` and `$ref`."""
    if "$ref" in schema:
        schema = definitions[schema["$ref"].rpartition("/")[2]]
    if "anyOf" in schema:
        schema = {**schema, **next(kind for kind in schema["anyOf"] if kind["type"] != "null")}
    plain: dict[str, Any] = {key: schema[key] for key in ("type", "description") if key in schema}
    if "items" in schema:
        plain["items"] = _plain(schema["items"], definitions)
    if "properties" in schema:
        plain["properties"] = {k: _plain(v, definitions) for k, v in schema["properties"].items()}
        plain["required"] = schema.get("required", [])
    return plain
