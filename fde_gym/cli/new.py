"""`fde-gym new`."""

import os
import shlex
from pathlib import Path
from typing import Annotated

import typer


def new(
    name: Annotated[str, typer.Argument(help="The scenario's name, such as late-fees.")],
    parent: Annotated[
        Path, typer.Option("--in", metavar="DIR", help="Where to make its folder.")
    ] = Path(),
) -> None:
    """Start a scenario of your own, from a small one that runs."""
    from fde_gym.authoring.new_pack import create_pack
    from fde_gym.engine.catalogue import VARIABLE, pack_folders

    folder = create_pack(name, parent)
    scenario = name.replace("_", "-")
    print(f"Made {folder}. Start with scenario.yaml. Next:\n")
    if scenario not in pack_folders():
        search = os.pathsep.join(filter(None, [os.environ.get(VARIABLE), str(folder)]))
        print(f"  export {VARIABLE}={shlex.quote(search)}")
    print(f"  fde-gym validate {scenario} --draft  # passes as it is")
    print(f"  fde-gym play --task {scenario}/base")
    print(f"  fde-gym validate {scenario}  # lists what is still to write")
