"""The user's own files that a worker on another machine needs."""

import os
import sys
from collections.abc import Iterator
from pathlib import Path

from fde_gym.engine.catalogue import find_pack, pack_roots
from fde_gym.engine.errors import UsageError
from fde_gym.runs.records import Header

MAX_CODE_BYTES = 100 << 20
PACKS, CODE = "packs", "code"


def shipment(header: Header) -> dict[str, bytes]:
    """Files by their path under `PACKS` or `CODE`. The run's agents must have been loaded."""
    files: dict[str, bytes] = {}
    for pack in map(find_pack, header.packs):
        if pack.folder.parent != pack_roots()[0]:
            folder = f"{PACKS}/{pack.name.replace('-', '_')}"
            files |= {f"{folder}/{path}": data for path, data in pack.files.items()}
    here = Path.cwd()
    imported = _imported_from(here)
    if any(each.spec.split(":")[0].split(".")[0] in imported for each in header.agents.values()):
        # An agent may import the modules beside it as it plays.
        paths = {path for path in here.glob("[!.]*.py") if path.is_file()}
        paths |= {path for name in imported for path in _package_files(here / name)}
        if sum(path.stat().st_size for path in paths) > MAX_CODE_BYTES:
            raise UsageError(
                f"the agent's code in {here} is over {MAX_CODE_BYTES >> 20} MiB; "
                "install it on every node, and run from another folder"
            )
        files |= {f"{CODE}/{path.relative_to(here)}": path.read_bytes() for path in paths}
    return files


def _imported_from(folder: Path) -> set[str]:
    """The top-level modules and packages that were found in the folder."""
    names = set()
    for name, module in list(sys.modules.items()):
        top, file = name.partition(".")[0], getattr(module, "__dict__", {}).get("__file__")
        if file and (Path(file) == folder / f"{top}.py" or folder / top in Path(file).parents):
            names.add(top)
    return names - {"fde_gym"}


def _package_files(package: Path) -> Iterator[Path]:
    """Hidden files stay behind, since `.env` holds keys."""
    for folder, folders, names in os.walk(package):
        folders[:] = [name for name in folders if name[0] != "." and name != "__pycache__"]
        paths = (Path(folder, name) for name in names if name[0] != ".")
        yield from filter(Path.is_file, paths)
