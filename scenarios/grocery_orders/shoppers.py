# fde-gym-canary-grocery-orders-5d83af61
"""What shoppers want each day, whatever is on the shelf."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from typing import NamedTuple

from fde_gym.world import Facts, Streams

from .fresh_range import LINES, NEAR_ARENA, STORES, Line

WEEKDAYS = (0.8, 0.8, 0.9, 1.0, 1.25, 1.35, 0.9)
LIFTS = {"HALF": 2.4, "MULTI": 1.7}
OFFERS_A_WEEK = 5
OFFER_DAYS = 4
DAY_TO_DAY_SPREAD = 0.22
ARENA_OPENS = date(2026, 11, 4)
APP_LAUNCH, APP_WEEKS, APP_OFFERS_A_WEEK = date(2026, 11, 9), 5, 4
APP_LIFTS = {"rush": (5, 5, 1, 1), "switch": (3, 3, 3, 3), "last_call": (1, 1, 5, 5)}
SWITCHED_AWAY = 0.7
DAY = timedelta(days=1)


class Offer(NamedTuple):
    sku: str
    mechanic: str
    starts: date

    def listed(self) -> dict[str, str]:
        ends = self.starts + (OFFER_DAYS - 1) * DAY
        return {
            "sku": self.sku,
            "mechanic": self.mechanic,
            "starts": str(self.starts),
            "ends": str(ends),
        }


@dataclass(frozen=True)
class Season:
    days: list[date]
    offers: list[Offer]
    events: set[tuple[str, date]]
    appetite: dict[tuple[str, Line], list[tuple[float, float]]]
    """For each day, the mean before any event, and a standard normal draw."""


def _running(offer: Offer, evident: Facts) -> list[date]:
    late = 2 if evident["offer_dates"] == "two_days_late" else 0
    return [offer.starts + (late + n) * DAY for n in range(OFFER_DAYS)]


def lifted_days(offers: list[Offer], evident: Facts) -> dict[tuple[str, date], float]:
    return {
        (offer.sku, day): LIFTS[offer.mechanic]
        for offer in offers
        if offer.mechanic in LIFTS
        for day in _running(offer, evident)
    }


def app_factors(
    offers: list[Offer], lines: Sequence[Line], facts: Facts
) -> dict[tuple[str, date], float]:
    """What the app's coupons do to each line's demand, on top of the leaflet."""
    factors: dict[tuple[str, date], float] = {}
    departments = {line.sku: line.department for line in lines}
    for offer in offers:
        if offer.mechanic != "APP":
            continue
        for day, lift in zip(_running(offer, facts), APP_LIFTS[facts["app"]], strict=True):
            factors[offer.sku, day] = lift
            for line in lines if facts["app"] == "switch" else ():
                if line.department == departments[offer.sku]:
                    factors.setdefault((line.sku, day), SWITCHED_AWAY)
    return factors


def app_offers(streams: Streams) -> list[Offer]:
    """Booked well ahead, so the exports show the same ones that go live."""
    chance = streams.shared("app")
    dear = [line for line in LINES if line.rate >= 15 and line.price >= 2.4 and not line.mark]
    return [
        Offer(line.sku, "APP", APP_LAUNCH + (7 * week + chance.randrange(3)) * DAY)
        for week in range(APP_WEEKS)
        for line in chance.sample(dear, APP_OFFERS_A_WEEK)
    ]


def event_factor(crowds: str, department: str, *, today: bool, tomorrow: bool) -> float:
    if crowds == "fans":
        return 2.5 if today and department in ("food_to_go", "bakery") else 1
    if crowds == "road_closed":
        return 0.4 if today else 1
    return 0.6 if today else 1.7 if tomorrow else 1


def wanted(mean: float, draw: float) -> int:
    return max(0, round(mean + draw * math.sqrt(mean + (DAY_TO_DAY_SPREAD * mean) ** 2)))


def arena_events(streams: Streams) -> set[tuple[str, date]]:
    """A midweek and a weekend event each week, and never two days running."""
    chance = streams.shared("arena")
    days = [
        ARENA_OPENS + (7 * week + chance.choice(choices)) * DAY
        for week in range(8)
        for choices in ((-1, 0, 1) if week else (0, 1), (3, 4))
    ]
    return {(store, day) for store in NEAR_ARENA for day in days}


def season(first: date, length: int, evident: Facts, streams: Streams) -> Season:
    days = [first + n * DAY for n in range(length)]
    chance, sizes = streams("shoppers"), streams.shared("rates")
    popular = [line for line in LINES if line.rate >= 10]
    offers = [
        Offer(line.sku, chance.choice(list(LIFTS)), first + (week + chance.randrange(4)) * DAY)
        for week in range(0, length + 7, 7)
        for line in chance.sample(popular, OFFERS_A_WEEK)
    ]
    lifts, appetite = lifted_days(offers, evident), {}
    for line in LINES:
        shape = [WEEKDAYS[day.weekday()] * lifts.get((line.sku, day), 1) for day in days]
        for store, trade in STORES.items():
            rate = line.rate * trade * sizes.uniform(0.85, 1.15)
            appetite[store, line] = [(rate * factor, chance.gauss(0, 1)) for factor in shape]
    return Season(days, offers + app_offers(streams), arena_events(streams), appetite)
