"""`fde-gym list`."""

import json
from typing import Annotated

import typer

from fde_gym.cli.tables import print_table


def list_tasks(
    split: Annotated[str | None, typer.Option(help="Only `train` or only `test`.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
) -> None:
    """List the named tasks."""
    from fde_gym.engine.tasks import summarise_tasks

    rows = summarise_tasks(split)
    if as_json:
        print(json.dumps(rows, indent=2))
    else:
        cells = [
            [r["task"], r["industry"], r["split"], "yes" if r["blocked"] else ""] for r in rows
        ]
        print_table(["task", "industry", "split", "blocked"], cells)
