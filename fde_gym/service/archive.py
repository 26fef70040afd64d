"""Writes a server's ended episodes as an ordinary run."""

import json
import threading
from collections import Counter
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from fde_gym.engine.options import Options
from fde_gym.engine.pack import digest
from fde_gym.engine.scenario import Level
from fde_gym.engine.task import Task
from fde_gym.runs.plan import header_for
from fde_gym.runs.records import AgentSettings, Cell, Header, Row
from fde_gym.runs.store import HEADER, Run, locked

_REMOTE = AgentSettings(spec="remote", scripted=False)


class Archive:
    """A run has one set of rules. An episode under others goes to a run in a subfolder."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._runs: dict[Path, Run] = {}
        self._repeats: Counter[tuple[object, ...]] = Counter()
        self._turn = threading.Lock()
        with ExitStack() as held:
            held.enter_context(locked(folder))
            if (folder / HEADER).exists():
                self._reopen(folder)
            self.close = held.pop_all().close

    def place(self, agent: str, task: Task, options: Options) -> Run:
        """The run that such an episode belongs in."""
        header = header_for(options, {agent: _REMOTE}, [task])
        with self._turn:
            for folder in self._candidates(header):
                if folder not in self._runs and (folder / HEADER).exists():
                    self._reopen(folder)
                if folder not in self._runs:
                    self._runs[folder] = Run.create(folder, header)
                if not self._runs[folder].header.conflict_with(header):
                    break
            self._runs[folder] = self._runs[folder].extended(header)
            return self._runs[folder]

    def add(self, run: Run, agent: str, task: Task, level: Level, **outcome: Any) -> None:
        with self._turn:
            key = (run.folder, agent, task.id, level, task.seed)
            cell = Cell(
                agent=agent,
                task=task.id,
                split=task.pack.scenario.split,
                level=level,
                seed=task.seed,
                repeat=self._repeats[key],
                pack_hash=task.pack.hash,
            )
            run.append(Row.of(cell, **outcome))
            self._repeats[key] += 1

    def _candidates(self, header: Header) -> list[Path]:
        def named(*fields: str) -> Path:
            settings = json.dumps(header.model_dump(include=set(fields)), sort_keys=True)
            return self._folder / f"rules-{digest({settings: b''})[:8]}"

        rules = ("scoring_version", "rules", "options")
        return [self._folder, named(*rules), named(*rules, "packs", "agents")]

    def _reopen(self, folder: Path) -> None:
        self._runs[folder] = run = Run.open(folder)
        run.drop_torn_row()
        for row in run.rows():
            key = (folder, row.agent, row.task, row.level, row.seed)
            self._repeats[key] = max(self._repeats[key], row.repeat + 1)
