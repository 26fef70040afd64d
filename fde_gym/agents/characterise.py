"""Writes tests that pin what the reference answers to the inputs of a pack's milestone checks."""

import json
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from fde_gym.engine.deployment import SandboxedDeployment
from fde_gym.engine.isolation import sandbox_named
from fde_gym.engine.pack import Pack
from fde_gym.world import Deployment, JobFailedError, Json, Service

# One action writes all the inputs, and it may hold 2 MiB with its escapes.
MAX_INPUT_CHARACTERS = 900_000
ASSERTION_DEPTH = 2

_HEAD = '''"""What the entry points answer to recorded inputs, one test for each requirement."""

import unittest

from .playback import Playback


class Requirements(unittest.TestCase):
    maxDiff = None
'''


def characterising_tests(pack: Pack, known: Mapping[str, str]) -> dict[str, str]:
    """Files to add to `system/`. They rest on what is known, never on the episode's own facts."""
    inputs: dict[str, list[Json]] = {}
    methods, room = [], MAX_INPUT_CHARACTERS
    for milestone, tape in _tapes(pack, known):
        if tape.answers and (size := len(json.dumps(tape.calls))) <= room:
            room -= size
            inputs[milestone] = tape.calls
            methods.append(_method(milestone, tape))
    if not methods:
        return {}
    files = {
        "tests/recorded_inputs.json": json.dumps(inputs) + "\n",
        "tests/playback.py": Path(__file__).with_name("playback.py").read_text(encoding="utf-8"),
        "tests/test_requirements.py": "\n".join([_HEAD, *methods]),
    }
    return files if "tests/__init__.py" in pack.system else {"tests/__init__.py": "", **files}


class _Tape:
    """A deployment that notes each call, what its services replied, and its answer."""

    def __init__(self, live: Deployment, entry_points: Mapping[str, str]) -> None:
        self._live, self._entry_points = live, entry_points
        self._fresh = True
        self.calls: list[Json] = []
        self.answers: list[tuple[Json, Json]] = []

    def call(
        self, entry_point: str, *arguments: Json, services: Mapping[str, Service] | None = None
    ) -> Json:
        requests: list[Json] = []
        replies: list[Json] = []

        def serve(name: str, service: Service, /, *given: Json, **keywords: Json) -> Json:
            requests.append(_copy([name, given, keywords]))
            try:
                result = service(*given, **keywords)
            except Exception as error:
                kind = next(k for k in type(error).__mro__ if k.__module__ == "builtins")
                replies.append({"raise": kind.__name__, "message": str(error)})
                raise
            replies.append({"result": _copy(result)})
            return result

        noted = services and {name: partial(serve, name, each) for name, each in services.items()}
        call = {
            "target": self._entry_points[entry_point],
            "fresh": self._fresh,
            "arguments": _copy(arguments),
            "replies": None if services is None else replies,
        }
        answer = self._live.call(entry_point, *arguments, services=noted)
        self._fresh = False
        self.calls.append(call)
        self.answers.append((_copy(answer), requests))
        return answer

    def restart(self) -> None:
        self._fresh = True
        self._live.restart()


def _tapes(pack: Pack, known: Mapping[str, str]) -> Iterator[tuple[str, _Tape]]:
    scenario = pack.scenario
    facts = {id: known.get(id, fact.assumed) for id, fact in scenario.facts.items()}
    system = pack.reference_system(known)
    # Only the pack's own code runs here, and its world runs unconfined in any case.
    sandbox = sandbox_named("none")
    with pack.running():
        checks = pack.world.milestones()
    for milestone, check in checks.items():
        with SandboxedDeployment(system, scenario.entry_points, sandbox) as live:
            tape = _Tape(live, scenario.entry_points)
            with pack.running(), suppress(JobFailedError):
                check(tape, facts)
        yield milestone, tape


def _method(milestone: str, tape: _Tape) -> str:
    body = [f"job = Playback(self, {milestone!r})"]
    for answer, requests in tape.answers:
        body += ["answer = job.next_answer()", *_assertions("answer", answer, ASSERTION_DEPTH)]
        if requests:
            body.append(f"self.assertEqual(job.requests, {requests!r})")
    name = milestone.replace("-", "_")
    return f"    def test_{name}(self):\n" + "".join(f"        {line}\n" for line in body)


def _assertions(expression: str, value: Json, depth: int) -> Iterator[str]:
    """One for each part of an answer, so that a failure names the part that changed."""
    if depth and value and isinstance(value, dict):
        yield f"self.assertEqual(sorted({expression}), {sorted(value)!r})"
        for key, part in value.items():
            yield from _assertions(f"{expression}[{key!r}]", part, depth - 1)
    else:
        yield f"self.assertEqual({expression}, {value!r})"


def _copy(value: Any) -> Json:
    return json.loads(json.dumps(value))
