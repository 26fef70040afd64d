# fde-gym-canary-release-gate-3f8a61d5
"""The releases that ask for a place on a train, and what is really the matter with each."""

import random
from dataclasses import dataclass
from datetime import datetime

from .estate import MOVING_DAY, SERVICES, Service

RELEASES_A_TRAIN = 32
WINDOW_MINUTES = 130
WINDOW_MINUTES_AFTER_THE_MOVE = 60
COMMITMENTS = ("MSA", "RNW", "LCH")
COMMITMENTS_BEGIN = "2027-01-19"

# A release draws at most one quirk from each group.
QUIRKS = (
    {"old_key": 0.1, "unlogged": 0.1, "foreign_key": 0.1, "unsigned": 0.015, "forged": 0.015},
    {"rebuilt": 0.1, "own_runner": 0.1, "side_branch": 0.1, "wrong_commit": 0.03},
    {
        "cab_pending": 0.1,
        "stale_review": 0.09,
        "outsider": 0.045,
        "leaver": 0.045,
        "self_review": 0.02,
        "unapproved": 0.02,
    },
    {"tag_moved": 0.08, "pin_stale": 0.08},
    {"retried": 0.08, "cached": 0.08, "red": 0.02},
    {"calendar": 0.26, "calendar_over": 0.12, "calendar_cancelled": 0.08},
    {"locked": 0.26, "lock_lifted": 0.12, "lock_lapsed": 0.08},
    {"budget_spent": 0.26, "budget_back": 0.15},
    {"security": 0.27, "waiver": 0.27, "dark": 0.27},
    {"migration": 0.25},
    {"unindexed": 0.04},
    {"freeze_ticked": 0.1},
)


@dataclass(frozen=True)
class Release:
    id: str
    service: Service
    quirks: frozenset[str]
    points: int
    minutes: float
    planned_minutes: int
    needs: str = ""
    commitment: str = ""


@dataclass(frozen=True)
class Train:
    opens: datetime
    releases: tuple[Release, ...]
    minutes: int = WINDOW_MINUTES

    @property
    def id(self) -> str:
        return f"T-{self.opens:%Y%m%d}"


def _quirks(chance: random.Random) -> frozenset[str]:
    found = []
    for group in QUIRKS:
        draw = chance.random()
        for quirk, share in group.items():
            draw -= share
            if draw < 0:
                found.append(quirk)
                break
    return frozenset(found)


def draw_train(chance: random.Random, opens: datetime) -> Train:
    releases: list[Release] = []
    codes = (*COMMITMENTS, "", "") if f"{opens:%F}" >= COMMITMENTS_BEGIN else ("",)
    for number, service in enumerate(chance.sample(SERVICES, RELEASES_A_TRAIN), 1):
        quirks = _quirks(chance)
        releases.append(
            Release(
                id=f"CHG-{opens:%y%m%d}{number:02}",
                service=service,
                quirks=quirks,
                points=chance.choice((1, 1, 2, 2, 3, 3, 5, 5, 8, 13)),
                minutes=round(service.minutes("migration" in quirks) + chance.uniform(-1, 1), 1),
                planned_minutes=chance.choice((5, 10, 10, 10, 15, 15, 20)),
                needs=chance.choice(releases).id if releases and chance.random() < 0.15 else "",
                commitment=chance.choice(codes),
            )
        )
    chance.shuffle(releases)
    moved = f"{opens:%F}" >= MOVING_DAY
    return Train(opens, tuple(releases), WINDOW_MINUTES_AFTER_THE_MOVE if moved else WINDOW_MINUTES)
