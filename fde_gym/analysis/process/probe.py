"""Runs inside the sandbox, and sees which lines of `system/` run.

Its source is handed to a bare interpreter, so it uses the standard library alone. It prints a
JSON line for each finding at once, so that a test that hangs loses only those after it.
"""

import json
import os
import random
import sys
from collections.abc import Callable, Iterator
from importlib import import_module
from types import FrameType
from typing import Any


def lines_run(root: str, work: Callable[[], Any]) -> tuple[Any, dict[str, list[int]]]:
    """What the work returns, and the lines that it runs in each file under `root`."""
    seen: set[tuple[str, int]] = set()

    def on_line(frame: FrameType, event: str, _: object) -> Any:
        if event == "line":
            seen.add((frame.f_code.co_filename, frame.f_lineno))
        return on_line

    sys.settrace(lambda frame, *_: on_line if frame.f_code.co_filename.startswith(root) else None)
    try:
        result = work()
    finally:
        sys.settrace(None)
    lines: dict[str, list[int]] = {}
    for path, line in seen:
        lines.setdefault(os.path.relpath(path, root), []).append(line)
    return result, lines


def traced(target: str, *arguments: Any) -> Any:
    """An entry point that calls another, when this file is deployed in `system/`."""
    module, name = target.split(":")
    function = getattr(import_module(module), name)
    return lines_run(os.path.dirname(__file__) + "/", lambda: function(*arguments))


def _loads(module: str) -> bool:
    try:
        import_module(module)
    except BaseException:
        return False
    return True


def _each_test(suite: Any) -> Iterator[Any]:
    for item in suite:
        yield from _each_test(item) if hasattr(item, "addTest") else [item]


def run_suite(modules: list[str], test_modules: list[str]) -> None:
    import unittest

    out, root = os.fdopen(os.dup(1), "w"), os.getcwd() + "/system/"
    nowhere = os.open(os.devnull, os.O_WRONLY)
    os.dup2(nowhere, 1)
    os.dup2(nowhere, 2)
    os.environ["STATE_DIR"] = os.path.abspath("state")
    os.chdir(root)
    sys.path.insert(0, root)
    sys.dont_write_bytecode = True
    random.seed(0)

    def say(**finding: Any) -> None:
        print(json.dumps(finding), file=out, flush=True)

    def passes(test: unittest.TestCase) -> bool:
        # A suite of its own runs the class's fixtures too, and they count as part of the test.
        result = unittest.TestSuite([test]).run(unittest.TestResult())
        return result.wasSuccessful() and not result.skipped and not result.expectedFailures

    loaded = {module: _loads(module) for module in modules + test_modules}
    suites = [
        unittest.defaultTestLoader.loadTestsFromModule(sys.modules[module])
        for module in test_modules
        if loaded[module]
    ]
    tests = {test.id(): test for test in _each_test(suites)}
    say(imports=all(loaded.values()), tests=list(tests))
    for id, test in tests.items():
        passed, lines = lines_run(root, lambda: passes(test))  # noqa: B023 (it is called at once)
        if passed:
            say(passed={id: lines})
    # Threads that the tests left running are not waited for.
    os._exit(0)


if __name__ == "__main__":
    with open("modules.json") as file:
        run_suite(*json.load(file))
