# fde-gym-canary-freight-audit-5b08d3e6
"""How hard each carrier is to argue with, and the log of calls that shows it."""

from dataclasses import dataclass
from datetime import date
from random import Random

from fde_gym.world import Streams

from .market import CARRIERS, Row, after

LAST_CALL = date(2026, 12, 14)
CALLS_A_CARRIER = 7


@dataclass(frozen=True)
class Habit:
    opening: int
    """Minutes to get the carrier on the line, spent once in a run."""
    minutes: int
    """Minutes for each case after that."""
    kept: float
    """The share of a sound short payment that is never clawed back."""


# Milestones know no seed, so they rest on two carriers whose habits never vary.
ANCHORS = {"ALDR": Habit(70, 4, 0.95), "CORV": Habit(150, 12, 0.3)}
USUAL = dict.fromkeys(CARRIERS, Habit(100, 6, 0.8)) | ANCHORS


def draw_habits(chance: Random) -> dict[str, Habit]:
    """The same spread on every seed, dealt afresh, so that seeds are about as rich."""
    others = [code for code in CARRIERS if code not in ANCHORS]
    openings = chance.sample(range(70, 170, 10), 10)
    minutes = chance.sample((3, 3, 4, 4, 5, 5, 6, 7, 8, 10), 10)
    shares = chance.sample((0.25, 0.4, 0.55, 0.7, 0.8, 0.85, 0.9, 0.9, 0.9, 0.95), 10)
    return dict(zip(others, map(Habit, openings, minutes, shares), strict=True)) | ANCHORS


def call_log(chance: Random, habits: dict[str, Habit]) -> list[Row]:
    rows = []
    for code, habit in habits.items():
        for n, cases in enumerate(chance.sample(range(1, 13), CALLS_A_CARRIER)):
            upheld = cases * chance.uniform(60, 140)
            rows.append(
                {
                    "date": after(LAST_CALL, -14 * n - chance.randint(3, 7)),
                    "carrier": code,
                    "cases": cases,
                    "minutes": habit.opening + cases * habit.minutes + chance.randint(-2, 2),
                    "upheld_eur": round(upheld),
                    "kept_eur": round(upheld * habit.kept * chance.uniform(0.95, 1.05)),
                }
            )
    return sorted(rows, key=lambda row: row["date"])


def habits_and_log(streams: Streams) -> tuple[dict[str, Habit], list[Row]]:
    chance = streams.shared("habits")
    habits = draw_habits(chance)
    return habits, call_log(chance, habits)
