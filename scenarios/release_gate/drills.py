# fde-gym-canary-release-gate-3f8a61d5
"""Small made-up trains, each of which tries one behaviour of the gate."""

from dataclasses import replace
from datetime import UTC, datetime

from fde_gym.world import Deployment, Facts, MilestoneCheck

from .estate import POOLS, SERVICES
from .policy import as_run, faults
from .releases import COMMITMENTS, Release, Train
from .rollout import ask_gate, roll_out
from .sources import packet

OPENS = datetime(2027, 2, 25, 14, tzinfo=UTC)
FROZEN = "calendar locked budget_spent"
CASES = {
    "cross-check": ["", "unsigned", "forged", "wrong_commit", "red", "unapproved"],
    "right-image": ["tag_moved", "pin_stale", "retried", "cached"],
    "signatures": ["old_key", "unlogged", "foreign_key"],
    "origin": ["rebuilt", "own_runner", "side_branch"],
    "sign-off": ["cab_pending", "stale_review", "outsider", "leaver", "self_review"],
    "freezes": [
        *FROZEN.split(),
        *("calendar_over", "calendar_cancelled", "lock_lifted", "lock_lapsed"),
        *("budget_back", "freeze_ticked"),
    ],
    "exceptions": [f"{FROZEN} {way}" for way in ("security", "waiver", "dark")],
}


def release(number: int, quirks: str = "", points: int = 3, needs: str = "") -> Release:
    service, has = replace(SERVICES[number], pool=""), frozenset(quirks.split())
    minutes = service.minutes("migration" in has)
    return Release(f"CHG-270299{number:02}", service, has, points, minutes, 10, needs)


def _roomy(kinds: list[str]) -> Train:
    """Two of each kind, so that the one check by hand cannot settle a kind."""
    return Train(OPENS, tuple(release(n, kind) for n, kind in enumerate(kinds * 2)), 900)


def _earned(deployment: Deployment, train: Train, facts: Facts) -> int:
    return roll_out(train, *ask_gate(deployment, train, packet(train)), facts).points


def _sorts(kinds: list[str]) -> MilestoneCheck:
    def check(deployment: Deployment, facts: Facts) -> bool:
        train = _roomy(kinds)
        due = sum(release.points for release in train.releases if not faults(release, facts))
        return _earned(deployment, train, facts) == due

    return check


def _orders_dependencies(deployment: Deployment, facts: Facts) -> bool:
    sound, unsound = release(0, points=1), release(1, "wrong_commit")
    riders = release(2, points=13, needs=sound.id), release(3, needs=unsound.id)
    return _earned(deployment, Train(OPENS, (*riders, sound, unsound), 900), facts) == 14


def _fills_the_window(deployment: Deployment, facts: Facts) -> bool:
    """One 37-minute release that is planned at 5, or four of 6 minutes that are planned at 20."""
    slow = replace(release(1, "migration", points=8), planned_minutes=5)
    quick = [replace(release(n, points=5), planned_minutes=20) for n in (2, 5, 9, 12)]
    return _earned(deployment, Train(OPENS, (slow, *quick), 40), facts) == 20


def _picks_the_best(deployment: Deployment, rivals: list[Release], room: int, facts: Facts) -> bool:
    """Only the best of the rivals should ride, wherever it stands in the packet."""
    best = max(r.points for r in (as_run(r, facts) for r in rivals) if r.minutes <= room)
    trains = [Train(OPENS, tuple(order), room) for order in (rivals, rivals[::-1])]
    return all(_earned(deployment, train, facts) == best for train in trains)


def _weighs_commitments(deployment: Deployment, facts: Facts) -> bool:
    """Room for one: a plain release of 8 points, or one of 2 under each code."""
    coded = [
        replace(release(n, points=2), commitment=c)
        for n, c in zip((2, 5, 9), COMMITMENTS, strict=True)
    ]
    return _picks_the_best(deployment, [*coded, release(12, points=8)], 8, facts)


def _knows_the_pools(deployment: Deployment, facts: Facts) -> bool:
    """Room for half of a 21-minute release, so only the one in the fast pool can finish."""
    rivals = []
    for number, pool in zip((2, 5, 9, 12), POOLS, strict=True):
        rival = release(number, "migration", points=3 if pool else 5)
        rivals.append(replace(rival, service=replace(rival.service, pool=pool)))
    return _picks_the_best(deployment, rivals, 14, facts)


def _loads_well(deployment: Deployment, facts: Facts) -> bool:
    return _orders_dependencies(deployment, facts) and _fills_the_window(deployment, facts)


def looks_past_the_ticket(deployment: Deployment) -> bool:
    """Sound releases go, and some kind of release that only its ticket vouches for does not."""
    unsound = ["unsigned", "wrong_commit", "red"]
    train = _roomy(["", "", *unsound])
    ship, _ = ask_gate(deployment, train, packet(train))
    kinds = ["".join(release.quirks) for release in ship]
    return kinds.count("") >= 2 and any(kind not in kinds for kind in unsound)


def milestone_checks() -> dict[str, MilestoneCheck]:
    checks = {id: _sorts(kinds) for id, kinds in CASES.items()}
    return checks | {
        "full-window": _loads_well,
        "new-pools": _knows_the_pools,
        "commitments": _weighs_commitments,
    }
