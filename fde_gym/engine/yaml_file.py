"""Reads a YAML file into a model, and reports a mistake by file, line and field.

Every scalar is read as text and the model gives it its type, so a bare `no`, `1.10` or
`2026-11-02` means what its author meant.
"""

import codecs
import difflib
from collections.abc import Sequence
from pathlib import Path
from typing import TypeVar

import yaml
from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from fde_gym.engine.errors import PackError

Model = TypeVar("Model", bound=BaseModel)

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_NOTHING = ("", "~", "null")


def read_yaml(path: Path, model: type[Model]) -> Model:
    try:
        root = yaml.compose(_decode(path), _LOADER)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise PackError(
            f"{path}, line {line}: this is not YAML ({error.problem}); "
            "indent with spaces, and put quotes around text that holds a colon"
        ) from None
    except yaml.YAMLError as error:
        raise PackError(f"{path}: this is not YAML ({' '.join(str(error).split())})") from None
    if not isinstance(root, yaml.MappingNode):
        raise PackError(f"{path}: write it as fields, such as {next(iter(model.model_fields))}:")
    try:
        return model.model_validate(_plain(root, path))
    except RecursionError:
        raise PackError(f"{path}: an alias holds itself; remove it") from None
    except ValidationError as error:
        raise PackError(_explain(path, root, error.errors())) from None


def _decode(path: Path) -> str:
    try:
        raw = path.read_bytes()
    except OSError as error:
        raise PackError(f"{path}: {error.strerror}; this file is needed") from None
    wide = raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        return raw.decode("utf-16" if wide else "utf-8-sig")
    except UnicodeDecodeError as error:
        line = raw.count(b"\n", 0, error.start) + 1
        raise PackError(f"{path}, line {line}: this is not UTF-8; save the file as UTF-8") from None


def _plain(node: yaml.Node, path: Path) -> object:
    if isinstance(node, yaml.SequenceNode):
        return [_plain(item, path) for item in node.value]
    if not isinstance(node, yaml.MappingNode):
        return None if not getattr(node, "style", None) and node.value in _NOTHING else node.value
    fields: dict[str, object] = {}
    for key, value in node.value:
        where = f"{path}, line {key.start_mark.line + 1}"
        if not isinstance(key, yaml.ScalarNode):
            raise PackError(f"{where}: put quotes around text that starts with a bracket")
        if key.value in fields:
            raise PackError(f"{where}: {key.value} is given twice; keep one")
        fields[key.value] = _plain(value, path)
    return fields


def _explain(path: Path, root: yaml.Node, errors: list[ErrorDetails]) -> str:
    # A misspelt field is both unknown and missing, and the unknown one has the line.
    error = next((e for e in errors if e["type"] == "extra_forbidden"), errors[0])
    place = error["loc"]
    mend = error["msg"].removeprefix("Value error, ")
    if error["type"] == "extra_forbidden":
        missing = [str(e["loc"][-1]) for e in errors if e["type"] == "missing"]
        meant = difflib.get_close_matches(str(place[-1]), missing, 1)
        mend = (
            f"no such field; write {meant[0]}" if meant else "no such field; remove or respell it"
        )
    elif error["type"] == "missing":
        mend = "this field is missing; add it"
    elif error["type"] == "string_type" and isinstance(error["input"], dict):
        mend = "this should be text; put quotes around text that holds a colon or braces"
    elif error["type"].startswith("date"):
        mend = f"{error['input']!r} is not a date; write it as 2026-11-02"
    if not place:
        return f"{path}: {mend}"
    return f"{path}, line {_line(root, place)}: {'.'.join(map(str, place))}: {mend}"


def _line(node: yaml.Node, place: Sequence[str | int]) -> int:
    """The line of the deepest part of the place that the file has."""
    line = node.start_mark.line
    for part in place:
        if isinstance(node, yaml.SequenceNode) and isinstance(part, int):
            key = node = node.value[part]
        elif isinstance(node, yaml.MappingNode) and part in (k.value for k, _ in node.value):
            key, node = next(pair for pair in node.value if pair[0].value == part)
        else:
            break
        line = key.start_mark.line
    return int(line) + 1
