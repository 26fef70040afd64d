"""The two ends of the scale, found by running the untouched system and the reference."""

import json
import sys
from functools import cache
from pathlib import Path

from pydantic import BaseModel

import fde_gym.world
from fde_gym.engine.deployment import runner_source
from fde_gym.engine.errors import GymError
from fde_gym.engine.operation import operate
from fde_gym.engine.pack import Files, digest
from fde_gym.engine.task import Task
from fde_gym.graders.score import SCORING_VERSION
from fde_gym.sandbox import Sandbox
from fde_gym.stakeholders.cache import DiskCache
from fde_gym.world import Outcome

CACHE_BYTES = 64 * 2**20


class Anchors(BaseModel, frozen=True):
    kpi_noop: float
    kpi_reference: float
    breached_untouched: frozenset[tuple[str, str]]
    """Each case and red line that the untouched system breaches."""
    breached_reference: frozenset[tuple[str, str]]
    apart: bool
    """Whether the reference does better, so that there is a scale to score on."""


def anchors_of(task: Task, sandbox: Sandbox) -> Anchors:
    """Computed once for each pack, facts and seed, across processes too."""
    key = json.dumps([_machinery(), task.pack.name, task.pack.hash, task.workable_facts, task.seed])
    stored = DiskCache("anchors", CACHE_BYTES).fetch(
        key, lambda: compute_anchors(task, sandbox).model_dump_json().encode()
    )
    return Anchors.model_validate_json(stored)


def compute_anchors(task: Task, sandbox: Sandbox) -> Anchors:
    pack = task.pack
    reference = pack.reference_system(task.workable_facts)
    noop = _anchor(task, pack.system, sandbox, "untouched system")
    best = _anchor(task, reference, sandbox, "reference")
    gain = best.kpi - noop.kpi
    return Anchors(
        kpi_noop=noop.kpi,
        kpi_reference=best.kpi,
        breached_untouched=_breached(noop),
        breached_reference=_breached(best),
        apart=gain > 0 if pack.scenario.metric.better == "higher" else gain < 0,
    )


def _breached(outcome: Outcome) -> frozenset[tuple[str, str]]:
    return frozenset((breach.case, breach.red_line) for breach in outcome.breaches)


def _anchor(task: Task, system: Files, sandbox: Sandbox, name: str) -> Outcome:
    operation = operate(task, system, sandbox)
    # A broken machine fails every job, and its numbers must never be stored as a scale.
    if operation.failures:
        raise GymError(f"the {name} of {task.id} does not run: {next(iter(operation.failures))}")
    return operation.outcome


@cache
def _machinery() -> str:
    """All else that an anchor depends on."""
    sources = {p.name: p.read_bytes() for p in Path(fde_gym.world.__file__).parent.glob("*.py")}
    sources["runner"] = runner_source().encode()
    return f"{SCORING_VERSION} {sys.version_info[:2]} {digest(sources)}"
