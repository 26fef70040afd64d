"""`fde-gym list`."""

import json
from typing import Annotated

import typer

from fde_gym.cli.tables import print_table


def list_tasks(
    split: Annotated[str | None, typer.Option(help="Only `train` or only `test`.")] = None,
    tag: Annotated[
        list[str] | None, typer.Option(help="Only tasks with this tag. Repeat for any of several.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
) -> None:
    """List the named tasks."""
    from fde_gym.engine.tasks import find_task, summarise_tasks

    rows = summarise_tasks(split, tag or ())
    if as_json:
        print(json.dumps(rows, indent=2))
    else:
        cells = [
            [
                row["task"],
                row["industry"],
                row["split"],
                "yes" if row["blocked"] else "",
                ", ".join(find_task(row["task"]).tags),
            ]
            for row in rows
        ]
        print_table(["task", "industry", "split", "blocked", "tags"], cells)
