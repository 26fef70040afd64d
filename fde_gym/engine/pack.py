"""One scenario's folder, read and checked."""

import hashlib
import importlib
import inspect
import json
import sys
import traceback
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import cached_property
from importlib.machinery import ModuleSpec
from importlib.util import module_from_spec
from pathlib import Path
from typing import Any, TypeAlias

from fde_gym.engine.errors import GymError, PackError
from fde_gym.engine.scenario import Messages, Scenario
from fde_gym.engine.yaml_file import read_yaml
from fde_gym.stakeholders.script import Script
from fde_gym.world import World

Files: TypeAlias = Mapping[str, bytes]
"""Each file's content by its relative path."""

Beliefs: TypeAlias = Mapping[str, str | None]
"""Each fact's id to the value believed, or to None for "unknown, so hedge"."""


def digest(files: Files) -> str:
    listing = [(path, hashlib.sha256(files[path]).hexdigest()) for path in sorted(files)]
    return hashlib.sha256(json.dumps(listing).encode()).hexdigest()[:16]


def under(files: Files, folder: str) -> dict[str, bytes]:
    """The files in a folder, by their path from it."""
    prefix = folder + "/"
    return {path[len(prefix) :]: data for path, data in files.items() if path.startswith(prefix)}


class Pack:
    """Each part is read when first used, so listing tasks runs no pack's code."""

    def __init__(self, folder: Path, paths: list[str]) -> None:
        self.folder = folder
        self.name = folder.name.replace("_", "-")
        self._paths = paths

    @cached_property
    def files(self) -> Files:
        return {path: (self.folder / path).read_bytes() for path in self._paths}

    @cached_property
    def hash(self) -> str:
        """Of all that can change an episode, which test messages cannot."""
        return digest({path: data for path, data in self.files.items() if path != "messages.yaml"})

    @cached_property
    def scenario(self) -> Scenario:
        return read_yaml(self.folder / "scenario.yaml", Scenario)

    @cached_property
    def script(self) -> Script:
        script, facts = read_yaml(self.folder / "people.yaml", Script), self.scenario.facts
        for field, fact in script.facts_named():
            if fact not in facts:
                raise self.mistake("people.yaml", field, f"use one of {', '.join(facts)}")
        for fact in facts:
            if all(topic.fact != fact for topic in script.topics.values()):
                raise self.mistake("people.yaml", "topics", f"add a topic with `fact: {fact}`")
        if self.scenario.sponsor not in script.people:
            raise self.mistake("scenario.yaml", "sponsor", f"use one of {', '.join(script.people)}")
        return script

    @cached_property
    def messages(self) -> Messages:
        if "messages.yaml" not in self._paths:
            return Messages()
        messages = read_yaml(self.folder / "messages.yaml", Messages)
        for n, message in enumerate(messages.messages):
            if message.to not in self.script.people:
                people = ", ".join(self.script.people)
                raise self.mistake("messages.yaml", f"messages.{n}.to", f"use one of {people}")
            for topic in filter(None, [*message.topics, message.previous]):
                if topic not in self.script.topics:
                    mend = f"{topic!r} is no topic; use one of people.yaml"
                    raise self.mistake("messages.yaml", f"messages.{n}", mend)
        return messages

    @cached_property
    def world(self) -> World[Any]:
        if "world.py" not in self._paths:
            raise PackError(f"{self.folder / 'world.py'}: this file is needed; add it")
        # A package of its own lets packs hold modules of the same name, and import their siblings.
        package = f"fde_gym_pack_{self.hash}_{digest({str(self.folder): b''})}"
        spec = ModuleSpec(package, None, is_package=True)
        spec.submodule_search_locations = [str(self.folder)]
        sys.modules.setdefault(package, module_from_spec(spec))
        try:
            module = importlib.import_module(f"{package}.world")
            classes = {
                value
                for value in vars(module).values()
                if isinstance(value, type) and World in value.__mro__[1:]
            }
            concrete = [world for world in classes if not inspect.isabstract(world)]
            # Making an abstract one fails with the names of the methods still to write.
            worlds: list[World[Any]] = [world() for world in concrete or classes]
        except Exception as error:
            raise PackError(self._locate(error)) from error
        if len(worlds) != 1:
            raise self.mistake("world.py", "World", "define exactly one subclass of it")
        return worlds[0]

    @cached_property
    def workspace(self) -> Files:
        """The files that every task of the pack starts with."""
        return under(self.files, "workspace")

    @cached_property
    def system(self) -> Files:
        """The untouched system."""
        if not (system := under(self.workspace, "system")):
            raise PackError(f"{self.folder / 'workspace/system'}: put the live code here")
        return system

    def solution(self, name: str) -> Files:
        """The files that a solution lays over `system/`."""
        if not (files := under(self.files, f"solutions/{name}")):
            raise PackError(f"{self.folder / 'solutions' / name}: this solution is needed; add it")
        for path, data in files.items():
            try:
                data.decode()  # Scripted agents deliver it as text, with `write_file`.
            except UnicodeDecodeError:
                file = self.folder / "solutions" / name / path
                raise PackError(f"{file}: this is not UTF-8; save the file as UTF-8") from None
        return files

    def reference(self, beliefs: Beliefs) -> Files:
        """The reference solution, built for the beliefs."""
        believed = json.dumps({fact: beliefs.get(fact) for fact in self.scenario.facts}, indent=2)
        return {**self.solution("reference"), self.scenario.beliefs_file: f"{believed}\n".encode()}

    def reference_system(self, beliefs: Beliefs) -> Files:
        """The whole of `system/`, with that reference laid over it."""
        return {**self.system, **self.reference(beliefs)}

    def mistake(self, file: str, field: str, mend: str) -> PackError:
        return PackError(f"{self.folder / file}: {field}: {mend}")

    @contextmanager
    def running(self) -> Iterator[None]:
        """Marks a call into the pack's own code, whose failure is never the agent's."""
        try:
            yield
        except (GymError, PackError):
            raise
        except Exception as error:
            raise GymError(f"the world of {self.name} failed: {self._locate(error)}") from error

    def _locate(self, error: Exception) -> str:
        frames = traceback.extract_tb(error.__traceback__)
        ours = [frame for frame in frames if frame.filename.startswith(str(self.folder))]
        where = f"{ours[-1].filename}, line {ours[-1].lineno}" if ours else self.folder / "world.py"
        return f"{where}: {type(error).__name__}: {error}"
