"""Plays a run on Ray. Importing this needs no Ray."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from typing import Any

from fde_gym import __version__
from fde_gym.engine.cores import usable_cores
from fde_gym.runs.ray_cluster import check_ray, joined, started
from fde_gym.runs.ray_shipment import shipment
from fde_gym.runs.records import Header
from fde_gym.runs.runner import Executor


@dataclass(frozen=True)
class RayWorkers:
    address: str | None = None
    """The cluster to join. With none, Ray is started on this machine."""
    count: int | None = None
    """One for each of the cluster's CPUs by default."""
    concurrency: int | None = None
    """Episodes at once, over all the workers. By default one for each, or `least` if more."""
    least: int = 1

    def __post_init__(self) -> None:
        check_ray(self.address)

    @contextmanager
    def connected(self, header: Header) -> Iterator[Executor]:
        """An executor for the header's jobs, which may be called until the block ends."""
        with ExitStack() as stack:
            setting: dict[str, Any]
            if self.address is None:
                setting = stack.enter_context(started(self.count or usable_cores()))
            else:
                setting = {"files": shipment(header)}
                stack.enter_context(joined(self.address))
            # Only here, since Ray must first be imported under the variables that were just set.
            import ray

            from fde_gym.runs.ray_pool import Pool

            hashes = {name: pack.hash for name, pack in header.packs.items()}
            stored = {name: ray.put(value) for name, value in setting.items()}
            count = self.count or max(1, int(ray.cluster_resources().get("CPU", 0)))
            places = self.concurrency or max(count, self.least)

            def prepare(actor: Any) -> Any:
                return actor.prepare.remote(__version__, hashes, **stored)

            yield lambda jobs: Pool(count, places, prepare).play(jobs)
