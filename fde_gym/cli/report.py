"""`fde-gym report`."""

from pathlib import Path
from typing import Annotated

import typer


def report(
    runs: Annotated[list[Path], typer.Argument(metavar="DIR...", help="Folders of runs.")],
    out: Annotated[
        Path | None,
        typer.Option(
            metavar="DIR", help="The report's own folder.", show_default="report/ in a single run"
        ),
    ] = None,
) -> None:
    """Turn runs into a page, plots, summary.json and results.csv."""
    from rich.console import Console

    from fde_gym.engine.errors import UsageError
    from fde_gym.report.folder import PAGE, write_report
    from fde_gym.report.pooling import read_runs
    from fde_gym.report.terminal import print_summary
    from fde_gym.report.wording import printable

    results = read_runs(runs)
    if out is None and len(runs) > 1:
        raise UsageError("a report of several runs needs a folder of its own; add --out DIR")
    folder = out or runs[0] / "report"
    print_summary(Console(), write_report(results, folder), results)
    typer.echo(f"Report: {printable(str(folder / PAGE))}")
