"""`fde-gym run`."""

import shlex
from pathlib import Path
from typing import Annotated

import typer


def run(
    agent: Annotated[
        list[str],
        typer.Option(
            metavar="[LABEL=]SPEC",
            help="noop, literal, obedient, asker-K, engineer or spammer. Repeat for more.",
        ),
    ],
    out: Annotated[Path, typer.Option(metavar="DIR", help="The run's folder.")],
    task: Annotated[
        list[str] | None,
        typer.Option(metavar="ID", help="A task or a glob; all by default. Repeat for more."),
    ] = None,
    level: Annotated[
        list[str] | None,
        typer.Option(metavar="L0..L3", help="L3 by default. Repeat for more."),
    ] = None,
    split: Annotated[str | None, typer.Option(help="Keep only train or test tasks.")] = None,
    seeds: Annotated[int, typer.Option(metavar="N", help="Play seeds 0 to N-1.")] = 1,
    repeats: Annotated[int, typer.Option(metavar="N", help="Episodes on each seed.")] = 1,
    twins: Annotated[
        bool, typer.Option("--twins", help="Also play each task's twin in every key fact.")
    ] = False,
    workers: Annotated[
        int | None, typer.Option(metavar="N", help="Processes; one a core by default.")
    ] = None,
    sandbox: Annotated[str, typer.Option(help="auto, bwrap, landlock or none.")] = "auto",
    max_steps: Annotated[
        int | None, typer.Option(help="Steps before an episode is graded.")
    ] = None,
    max_observation_chars: Annotated[
        int | None, typer.Option(help="Where an observation is cut.")
    ] = None,
    cost_scale: Annotated[float | None, typer.Option(help="Multiplies every price.")] = None,
    router: Annotated[str | None, typer.Option(help="What hears messages.")] = None,
    milestones: Annotated[str | None, typer.Option(help="`released` allows `check`.")] = None,
) -> None:
    """Play agents on tasks, and record every episode."""
    from fde_gym.analysis.pairs import judge_pairs
    from fde_gym.cli.progress import play_with_progress
    from fde_gym.report.wording import UNSANDBOXED, counted, printable
    from fde_gym.runs.plan import Plan
    from fde_gym.runs.store import Run
    from fde_gym.runs.workers import LocalWorkers, usable_cores

    executor = LocalWorkers(usable_cores() if workers is None else workers)
    options = {
        "sandbox": sandbox,
        "max_steps": max_steps,
        "max_observation_chars": max_observation_chars,
        "cost_scale": cost_scale,
        "router": router,
        "milestones": milestones,
    }
    plan = Plan.of(
        agent,
        task or (),
        level or ("L3",),
        split=split,
        seeds=seeds,
        repeats=repeats,
        twins=twins,
        options=options,
    )
    if plan.header.options["sandbox"] == "none":
        typer.echo(UNSANDBOXED, err=True)
    errors = play_with_progress(plan, out, executor)
    if twins:
        judge_pairs(Run.open(out), sandbox)
    typer.echo(f"{counted(len(plan) - errors, 'episode')} graded, {counted(errors, 'error')}.")
    typer.echo(f"Next: fde-gym report {printable(shlex.quote(str(out)))}")
    if errors:
        raise typer.Exit(1)
