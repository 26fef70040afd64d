"""`fde-gym demo`."""

from pathlib import Path
from typing import Annotated

import typer

from fde_gym.cli.report import write_whole_report

SCENARIO = "drilling-credits"
AGENTS = (
    "noop",
    "literal",
    "obedient",
    *(f"asker-{questions}" for questions in (0, 1, 2, 4, 6)),
    "engineer",
    "spammer",
)


def demo(
    out: Annotated[Path, typer.Option(metavar="DIR", help="The run's folder.")] = Path("out/demo"),
    scenario: Annotated[str, typer.Option(help="The scenario to play.")] = SCENARIO,
) -> None:
    """Play the scripted agents at every level of one scenario, and write the report."""
    from fde_gym.analysis.analyze import analyze
    from fde_gym.cli.progress import play_with_progress
    from fde_gym.engine.cores import usable_cores
    from fde_gym.engine.episode import LEVELS
    from fde_gym.engine.tasks import find_task, select_tasks
    from fde_gym.report.folder import check_folder
    from fde_gym.runs.plan import Plan
    from fde_gym.runs.replace import replacing
    from fde_gym.runs.store import Run
    from fde_gym.runs.workers import LocalWorkers

    tasks = [id for id in select_tasks([scenario]) if not find_task(id).blocked]
    sandbox, workers = _best_sandbox(), min(usable_cores(), 8)
    plan = Plan.of(AGENTS, tasks, LEVELS, options={"sandbox": sandbox})
    check_folder(out / "report")
    typer.echo(
        f"{len(AGENTS)} scripted agents play {len(tasks)} tasks of {scenario} at {len(LEVELS)} "
        "levels.",
        err=True,
    )
    with replacing(out) as fresh:
        errors = play_with_progress(plan, fresh, LocalWorkers(workers))
    if errors < len(plan):
        analyze(Run.open(out), sandbox, workers)
    write_whole_report([out])
    if errors:
        raise typer.Exit(1)


def _best_sandbox() -> str:
    from fde_gym.engine.errors import GymError
    from fde_gym.engine.isolation import sandbox_named

    try:
        return sandbox_named("auto").name
    except GymError:
        typer.echo(
            "No isolating sandbox works here (`fde-gym doctor` says why). The demo runs only the "
            "gym's own code, so it goes on with sandbox `none`.",
            err=True,
        )
        return "none"
