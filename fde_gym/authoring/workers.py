"""Admits several packs at once, each in a worker process."""

import multiprocessing
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import partial
from pathlib import Path

from fde_gym.authoring.admission import Verdict, admit, read_whole
from fde_gym.engine.catalogue import load_pack
from fde_gym.engine.cores import usable_cores
from fde_gym.engine.errors import GymError
from fde_gym.engine.pack import Pack


def admit_each(
    packs: Sequence[Pack], checks: Sequence[str], draws: int, sandbox: str, workers: int | None
) -> Iterator[list[Verdict]]:
    """Each pack's verdicts, in the packs' order. By default there is a worker for each core."""
    for pack in packs:
        read_whole(pack)  # A typing mistake in the last pack should not wait for the others.
    job = partial(_admit_folder, checks=checks, draws=draws, sandbox=sandbox)
    folders = [pack.folder for pack in packs]
    if (count := min(workers or usable_cores(), len(packs))) <= 1:
        yield from map(job, folders)
        return
    pool = ProcessPoolExecutor(count, multiprocessing.get_context("spawn"))
    try:
        yield from pool.map(job, folders)
    except BrokenProcessPool:
        raise GymError("a worker died; find its pack with --workers 1") from None
    finally:
        pool.shutdown(cancel_futures=True)


def _admit_folder(folder: Path, checks: Sequence[str], draws: int, sandbox: str) -> list[Verdict]:
    return list(admit(load_pack(folder), checks, draws, sandbox))
