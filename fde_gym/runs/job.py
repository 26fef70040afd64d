"""Plays one episode of a run, wherever an executor puts it."""

import time
import traceback
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from fde_gym.agents import load_agent, play_episode
from fde_gym.engine.episode import Episode
from fde_gym.engine.errors import GymError, UsageError
from fde_gym.runs.records import AgentSettings, Cell, Row

MAX_ERROR_CHARS = 2_000


@dataclass(frozen=True)
class Job:
    """Plain values only, so that it can be sent to another process."""

    cell: Cell
    agent: AgentSettings
    options: dict[str, Any]
    record: Path

    def play(self) -> Row:
        """Any fault becomes an error row, never a score."""
        started = time.monotonic()
        try:
            outcome = self._outcome()
            return Row.of(self.cell, **outcome, seconds=_since(started))
        except (GymError, UsageError) as error:
            return self.failed(str(error), started)
        except Exception as error:
            with suppress(OSError):
                self.record.mkdir(parents=True, exist_ok=True)
                (self.record / "error.txt").write_text(traceback.format_exc(), errors="replace")
            return self.failed(f"{type(error).__name__}: {error}", started)

    def failed(self, cause: str, started: float) -> Row:
        error = cause[:MAX_ERROR_CHARS].encode(errors="replace").decode()
        return Row.of(self.cell, error=error, seconds=_since(started))

    def _outcome(self) -> dict[str, Any]:
        cell = self.cell
        agent = load_agent(self.agent.spec)
        with Episode(
            cell.task, level=cell.level, seed=cell.seed, record=self.record, **self.options
        ) as episode:
            if episode.task.pack.hash != cell.pack_hash:
                raise GymError(f"the pack {episode.task.pack.name} changed during the run")
            usage = play_episode(agent, episode)
            return {
                "result": episode.result,
                "tokens_in": usage.tokens_in,
                "tokens_out": usage.tokens_out,
                "usd": usage.usd,
            }


def _since(started: float) -> float:
    return round(time.monotonic() - started, 3)
