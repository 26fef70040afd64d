"""Calls the entry points with the inputs in recorded_inputs.json, beside this file.

It is delivered with the tests that use it, so it needs the standard library alone.
"""

import builtins
import importlib
import json
import os
import random
import sys
import tempfile
from functools import partial
from pathlib import Path
from typing import Any
from unittest import TestCase, mock


class Playback:
    """One recorded job, with a state folder and modules of its own until the test ends."""

    def __init__(self, test: TestCase, name: str) -> None:
        recorded = Path(__file__).with_name("recorded_inputs.json").read_text(encoding="utf-8")
        self._calls = iter(json.loads(recorded)[name])
        self.requests: list[Any] = []
        """What the last call asked of the services."""
        state = test.enterContext(tempfile.TemporaryDirectory())
        test.enterContext(mock.patch.dict(os.environ, STATE_DIR=state))
        test.enterContext(mock.patch.dict(sys.modules))

    def next_answer(self) -> Any:
        call = next(self._calls)
        module, function = call["target"].split(":")
        if call["fresh"]:
            _restart(module.partition(".")[0])
        services = _Services(call["replies"] or [])
        arguments = call["arguments"] + ([] if call["replies"] is None else [services])
        answer = getattr(importlib.import_module(module), function)(*arguments)
        answer, self.requests = json.loads(json.dumps([answer, services.asked]))
        return answer


class _Services:
    def __init__(self, replies: list[Any]) -> None:
        self._replies = iter(replies)
        self.asked: list[Any] = []

    def __getattr__(self, name: str) -> Any:
        return partial(self._reply, name)

    def _reply(self, name: str, /, *arguments: Any, **keywords: Any) -> Any:
        self.asked.append([name, arguments, keywords])
        reply = next(self._replies)
        if "raise" in reply:
            raise getattr(builtins, reply["raise"])(reply["message"])
        return reply["result"]


def _restart(package: str) -> None:
    random.seed(0)
    for name in [name for name in sys.modules if name.partition(".")[0] == package]:
        del sys.modules[name]
