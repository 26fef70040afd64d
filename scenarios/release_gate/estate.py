# fde-gym-canary-release-gate-3f8a61d5
"""Tessellate's services, teams and signing keys, which are the same in every episode."""

from collections.abc import Iterable
from dataclasses import dataclass

from fde_gym.world import Json

TEAMS = {
    "billing": ("aadeyemi", "bkovacs", "cnguyen", "dpetrov"),
    "identity": ("efarouk", "fmoreau", "gsilva", "hlindqvist"),
    "search": ("ikaplan", "jtanaka", "kosei", "lromano"),
    "documents": ("mhaddad", "nbrennan", "oyilmaz", "pdesai"),
    "messaging": ("qzhou", "rcastro", "swojcik", "tmbeki"),
}
"""The last of each team joined it from the next team, in the reorganisation."""
PARTS = ("api", "web", "worker", "gateway", "scheduler", "export", "admin", "sync")
MINUTES_A_REPLICA = {"rolling": 0.75, "canary": 0.25, "blue_green": 0.0}
FIXED_MINUTES = {"rolling": 2, "canary": 16, "blue_green": 6}
MIGRATION_MINUTES = 15
REORGANISED = "2026-06-15"
POOLS = ("aspen", "birch", "cedar", "")
MOVING_DAY = "2027-02-02"


@dataclass(frozen=True)
class Service:
    name: str
    team: str
    strategy: str
    replicas: int
    pool: str
    """Where it runs from moving day, or nothing if it stays put."""

    def minutes(self, migration: bool) -> float:
        rollout = FIXED_MINUTES[self.strategy] + MINUTES_A_REPLICA[self.strategy] * self.replicas
        return rollout + MIGRATION_MINUTES * migration


SERVICES = tuple(
    Service(
        f"{team}-{part}",
        team,
        tuple(FIXED_MINUTES)[(t + p) % 3],
        4 + (7 * t + 5 * p) % 9 * 4,
        POOLS[(t + 3 * p) % 4],
    )
    for t, team in enumerate(TEAMS)
    for p, part in enumerate(PARTS)
)


def next_team(team: str) -> str:
    names = list(TEAMS)
    return names[(names.index(team) + 1) % len(names)]


def leaver(team: str) -> str:
    """The person who left this team in the reorganisation."""
    return next(people[-1] for other, people in TEAMS.items() if next_team(other) == team)


def directories(services: Iterable[Service] = SERVICES) -> dict[str, list[Json]]:
    roster, keys = [], []
    for team, people in TEAMS.items():
        stays = [(person, "2024-03-01", "") for person in people[:-1]]
        stays += [(people[-1], REORGANISED, ""), (leaver(team), "2024-03-01", REORGANISED)]
        roster += [{"person": p, "team": team, "joined": a, "left": b} for p, a, b in stays]
        keys += [
            {"key_id": f"{team}-g2", "team": team, "retires_on": "2026-08-31"},
            {"key_id": f"{team}-g3", "team": team, "retires_on": "2028-08-31"},
        ]
    rows = [
        {
            "service": s.name,
            "team": s.team,
            "strategy": s.strategy,
            "replicas": s.replicas,
            "moves_to": s.pool,
            "moves_on": MOVING_DAY if s.pool else "",
        }
        for s in services
    ]
    return {"services": rows, "roster": roster, "keys": keys}
