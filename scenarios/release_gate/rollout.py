# fde-gym-canary-release-gate-3f8a61d5
"""Runs a train as the gate ordered it, and the compliance sweep of the morning after."""

from dataclasses import dataclass, field

from fde_gym.world import Deployment, Facts, JobFailedError, Json, as_list, as_mapping

from .policy import as_run, faults
from .releases import Release, Train

PULL_COSTS = 2
CHECKS_A_TRAIN = 1


@dataclass
class Rollout:
    kept: list[Release] = field(default_factory=list)
    pulled: list[tuple[Release, str]] = field(default_factory=list)
    """Each with the fact that it broke, or `needs`."""
    unsigned: list[Release] = field(default_factory=list)
    cut_off: list[Release] = field(default_factory=list)

    @property
    def points(self) -> int:
        return sum(release.points for release in self.kept) - PULL_COSTS * len(self.pulled)


def _named(result: dict[str, Json], key: str, train: Train) -> list[Release]:
    known = {release.id: release for release in train.releases}
    ids = as_list(result.get(key, [] if key == "check" else None), f"`{key}`")
    for id in ids:
        if not isinstance(id, str) or id not in known:
            raise JobFailedError(f"`{key}` holds {repr(id)[:40]}, which is no ticket of this train")
    return [known[id] for id in dict.fromkeys(ids)]


def ask_gate(
    deployment: Deployment, train: Train, sources: Json
) -> tuple[list[Release], list[Release]]:
    """The releases to ship, in order, and those that the release manager has time to check."""
    result = as_mapping(deployment.call("gate", sources), "the result")
    return _named(result, "ship", train), _named(result, "check", train)[:CHECKS_A_TRAIN]


def roll_out(train: Train, ship: list[Release], check: list[Release], facts: Facts) -> Rollout:
    cleared = [release for release in check if not release.needs and not faults(release, facts)]
    rollout, clock = Rollout(), 0.0
    for listed in cleared + [release for release in ship if release not in check]:
        release = as_run(listed, facts)
        clock += release.minutes
        if clock > train.minutes:
            rollout.cut_off.append(release)
            continue
        wrong = faults(release, facts)
        if "signing" in wrong:
            rollout.unsigned.append(release)
        if release.needs and all(kept.id != release.needs for kept in rollout.kept):
            wrong.append("needs")
        if wrong:
            rollout.pulled.append((release, wrong[0]))
        else:
            rollout.kept.append(release)
    return rollout
