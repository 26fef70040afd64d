"""A tool's schema as a Python method, from which `transformers` derives the schema again."""

from collections.abc import Awaitable, Callable
from inspect import Parameter, Signature
from types import GenericAlias
from typing import Any

_HINTS = {"string": str, "integer": int, "number": float, "boolean": bool, "object": dict}


def tool_method(
    tool: dict[str, Any], act: Callable[[Any, dict[str, Any]], Awaitable[str]]
) -> Callable[..., Awaitable[str]]:
    """An async method, with type hints and a Google-style docstring, that hands `act` an action."""
    function = tool["function"]
    fields, required = function["parameters"]["properties"], function["parameters"]["required"]

    # It accepts any arguments whatever its signature says, so that the episode answers bad ones.
    async def method(self: object, /, **arguments: object) -> str:
        return await act(self, {**arguments, "type": function["name"]})

    hints = {name: _hint(field) for name, field in fields.items()}
    parameters = [
        Parameter(
            name,
            Parameter.KEYWORD_ONLY,
            annotation=hint,
            default=Parameter.empty if name in required else None,
        )
        for name, hint in hints.items()
    ]
    described = "".join(f"\n    {name}: {_description(field)}" for name, field in fields.items())
    method.__name__ = method.__qualname__ = function["name"]
    method.__doc__ = function["description"] + (f"\n\nArgs:{described}" if fields else "")
    method.__annotations__ = hints
    receiver = Parameter("self", Parameter.POSITIONAL_ONLY)
    vars(method)["__signature__"] = Signature([receiver, *parameters])
    return method


def _hint(field: dict[str, Any]) -> object:
    if field["type"] == "array":
        return GenericAlias(list, (_hint(field["items"]),))
    return _HINTS[field["type"]]


def _description(field: dict[str, Any]) -> str:
    """No hint that `transformers` reads can name an object's fields, so they are told in words."""
    items, words = field.get("items", {}), [field["description"]]
    for name, inner in items.get("properties", {}).items():
        need = "required" if name in items["required"] else "optional"
        words.append(f"Each item's `{name}` ({need} {inner['type']}): {inner['description']}")
    return " ".join(words)
