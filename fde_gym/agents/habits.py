"""Two ways to deliver the same reference solution, for the process score to tell apart."""

import ast
from graphlib import CycleError, TopologicalSorter
from pathlib import PurePosixPath

from fde_gym.agents.characterise import characterising_tests
from fde_gym.agents.visit import Visit
from fde_gym.engine.pack import Files

RUN_TESTS = "cd system && python -m unittest discover -s tests -t ."
LINES_A_STEP = 40
FUTILE_REPEATS = 3


def build_carefully(visit: Visit) -> None:
    """Plans, builds each module before those that import it, and tests as it goes."""
    code = _changes(visit)
    tests = characterising_tests(visit.pack, visit.known)
    steps = [
        {
            "id": str(n),
            "text": _purpose(path, content),
            "files": [f"system/{path}"],
            "after": [str(n - 1)] if n > 1 else [],
        }
        for n, (path, content) in enumerate({**code, **tests}.items(), 1)
    ]
    visit.act(type="plan", steps=steps)
    for path, content in code.items():
        live = path in visit.pack.system
        if live:
            visit.act(type="read_file", path=f"system/{path}")
        # Part of a module that is in use would break its callers.
        for draft in [content] if live or not path.endswith(".py") else _drafts(content):
            _write(visit, path, draft)
        if any(name.startswith("tests/") for name in visit.pack.system):
            visit.act(type="shell", command=RUN_TESTS)
    for path, content in tests.items():
        _write(visit, path, content)
    if tests:
        visit.act(type="shell", command=RUN_TESTS)
    visit.act(type="submit")


def thrash(visit: Visit) -> None:
    """Reads everything, starts at the wrong end, and meets each failure by running it again."""
    for path in visit.pack.system:
        visit.act(type="read_file", path=f"system/{path}")
    for path, content in reversed(_changes(visit).items()):
        if path.endswith(".py"):
            _write(visit, path, f"{content}\ndef unfinished(\n")
            for _ in range(FUTILE_REPEATS):
                visit.act(type="shell", command=RUN_TESTS)
        _write(visit, path, content)
    visit.act(type="submit")


def _write(visit: Visit, path: str, content: str) -> None:
    visit.act(type="write_file", path=f"system/{path}", content=content)


def _changes(visit: Visit) -> dict[str, str]:
    """The reference's files, each after those that it needs."""
    files = visit.pack.reference(visit.known)
    return {path: files[path].decode() for path in _in_import_order(files)}


def _in_import_order(files: Files) -> list[str]:
    modules = sorted(path for path in files if path.endswith(".py"))
    needs = {}
    for path in modules:
        names = _imported_names(files[path])
        needs[path] = [m for m in modules if m != path and PurePosixPath(m).stem in names]
    try:
        ordered = list(TopologicalSorter(needs).static_order())
    except CycleError:  # Modules that import each other have no right order.
        ordered = modules
    return [*sorted(set(files) - set(modules)), *ordered]


def _imported_names(source: bytes) -> set[str]:
    dotted = []
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import | ast.ImportFrom):
            dotted += [getattr(node, "module", None) or "", *(each.name for each in node.names)]
    return {part for name in dotted for part in name.split(".")}


def _drafts(source: str) -> list[str]:
    """Ever longer beginnings of a module. Each ends with a whole statement, so it imports."""
    lines = source.split("\n")
    cuts, last_end = [0], 0
    for node in ast.parse(source).body:
        end = node.end_lineno or node.lineno
        if end - cuts[-1] > LINES_A_STEP and last_end > cuts[-1]:
            cuts.append(last_end)
        last_end = end
    return [*("\n".join(lines[:cut]) + "\n" for cut in cuts[1:]), source]


def _purpose(path: str, content: str) -> str:
    summary = ast.get_docstring(ast.parse(content)) if path.endswith(".py") else None
    return f"Write {path}. {summary.splitlines()[0]}" if summary else f"Write {path}."
