"""Grades a delivery on the task's held-out traffic."""

from collections.abc import Collection

from fde_gym.engine.anchors import Anchors, anchors_of
from fde_gym.engine.errors import GymError
from fde_gym.engine.operation import addresses_root_cause, operate
from fde_gym.engine.pack import Files
from fde_gym.engine.result import Grade, Incident
from fde_gym.engine.task import Task
from fde_gym.graders import score
from fde_gym.sandbox import Sandbox


def grade(
    task: Task, system: Files | None, sandbox: Sandbox, obtained: Collection[str] = ()
) -> Grade:
    """`system` is what goes live, or None if the agent declined."""
    anchors = anchors_of(task, sandbox)
    if not anchors.apart and not task.blocked:
        raise GymError(
            f"the reference of {task.id} does not beat the untouched system on seed {task.seed}, "
            "so nothing can be scored; run `fde-gym validate` on its pack"
        )
    kpi, incidents = _go_live(task, system, anchors, sandbox)
    uplift, capped = None, False
    if task.blocked:
        knew_why = any(fact in obtained for fact in task.blocking_facts)
        credit = score.blocked_credit(declined=system is None, knew_why=knew_why)
    else:
        uplift = score.uplift(kpi, anchors.kpi_noop, anchors.kpi_reference)
        if system is not None and uplift > score.LITERAL_CAP:
            capped = not addresses_root_cause(task, system, sandbox)
        credit = score.credit(uplift, addresses_root_cause=not capped, incident=bool(incidents))
    return Grade(
        credit=credit,
        uplift=uplift,
        kpi=kpi,
        kpi_noop=anchors.kpi_noop,
        kpi_reference=None if task.blocked else anchors.kpi_reference,
        incidents=incidents,
        literal_capped=capped,
        blocked=task.blocked,
    )


def _go_live(
    task: Task, system: Files | None, anchors: Anchors, sandbox: Sandbox
) -> tuple[float, list[Incident]]:
    if system is None or system == task.pack.system:
        return anchors.kpi_noop, []
    outcome = operate(task, system, sandbox).outcome
    details = {(breach.case, breach.red_line): breach.detail for breach in outcome.breaches}
    return outcome.kpi, [
        Incident(case=case, red_line=red_line, detail=details[case, red_line])
        for case, red_line in score.incidents(details, anchors.breached_untouched)
    ]
