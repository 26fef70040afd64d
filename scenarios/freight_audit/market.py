# fde-gym-canary-freight-audit-5b08d3e6
"""The carriers, their rate cards, and the published exchange rates and fuel index."""

from dataclasses import dataclass
from datetime import date, timedelta
from functools import cache
from random import Random
from typing import TypeAlias

from fde_gym.world import Json, Streams

Row: TypeAlias = dict[str, Json]
"""A record as the payment run carries it. Dates are ISO text, which sorts as dates do."""

FIRST_DAY, LAST_DAY = date(2026, 3, 2), date(2027, 9, 30)
BUDGET_RATES = {"EUR": 1.0, "PLN": 4.3, "CZK": 25.0, "GBP": 0.85}
"""Units to the euro at which Finance reports what was recovered."""


@dataclass(frozen=True)
class Carrier:
    name: str
    currency: str
    lanes: tuple[str, str]
    trucks: int
    agreement: str
    assigned_from: str


CARRIERS = {
    "ALDR": Carrier("Aldervliet", "EUR", ("NL-DE", "NL-BE"), 240, "framework", ""),
    "BRNK": Carrier("Brankow Trans", "PLN", ("NL-PL", "PL-DE"), 12, "framework", ""),
    "CORV": Carrier("Corvane Fret", "EUR", ("NL-FR", "NL-ES"), 410, "framework", ""),
    "DUBR": Carrier("Dubrava", "CZK", ("NL-CZ", "CZ-AT"), 85, "framework", "2026-05-01"),
    "ELMS": Carrier("Elmscott Haulage", "GBP", ("NL-GB", "GB-IE"), 60, "dedicated", ""),
    "FALK": Carrier("Falkenried", "EUR", ("NL-AT", "NL-IT"), 15, "dedicated", ""),
    "GRYF": Carrier("Gryfino Cargo", "PLN", ("NL-LT", "PL-SE"), 320, "framework", ""),
    "HOLM": Carrier("Holmgard", "EUR", ("NL-DK", "NL-SE"), 16, "framework", "2027-05-01"),
    "IBAR": Carrier("Ibarreta", "EUR", ("NL-PT", "ES-FR"), 130, "framework", ""),
    "JIZE": Carrier("Jizerka Sped", "CZK", ("NL-SK", "CZ-HU"), 190, "framework", ""),
    "KEST": Carrier("Kestwick", "GBP", ("GB-NL", "GB-FR"), 9, "framework", "2026-02-01"),
    "LOMB": Carrier("Lombarre", "EUR", ("IT-NL", "NL-CH"), 75, "dedicated", ""),
}


def carrier_rows() -> list[Row]:
    shown = ("name", "currency", "trucks", "agreement", "assigned_from")
    return [
        {"carrier": code, **{field: getattr(carrier, field) for field in shown}}
        for code, carrier in CARRIERS.items()
    ]


@cache
def after(day: date, days: int) -> str:
    return (day + timedelta(days)).isoformat()


def card(code: str, lane: str, amendment: int, per_100kg: float, **dates: str) -> Row:
    """A line of the rate book. Amendment 0 is the contract."""
    return {
        "carrier": code,
        "lane": lane,
        "amendment": amendment,
        **{"valid_from": "2026-01-01", "valid_to": "", "signed_on": "2025-12-12", **dates},
        "minimum": round(per_100kg * 6, 2),
        "per_100kg": round(per_100kg, 2),
        "per_100kg_2500": round(per_100kg * 0.88, 2),
        "per_100kg_5000": round(per_100kg * 0.75, 2),
    }


def _lane_cards(chance: Random, code: str, lane: str) -> list[Row]:
    level = chance.uniform(27, 33)
    cards = [card(code, lane, 0, level)]
    day = date(2026, 7, 1)
    while (day := day + timedelta(chance.randint(25, 50))) < LAST_DAY:
        # Rates swing, so that neighbouring amendments are never nearly the same.
        swing = chance.uniform(0.05, 0.15) * (-1) ** len(cards)
        dates = {
            "valid_from": day.isoformat(),
            "valid_to": after(day, 20) if chance.random() < 0.2 else "",
            "signed_on": after(day, chance.randint(-6, 24)),
        }
        cards.append(card(code, lane, len(cards), level * (1 + swing), **dates))
    return cards


def _fixings(chance: Random) -> list[Row]:
    drift = dict.fromkeys(("PLN", "CZK", "GBP"), 0.0)
    rows = []
    for n in range((LAST_DAY - FIRST_DAY).days):
        if n % 7 < 5:
            drift = {unit: 0.9 * now + chance.gauss(0, 0.008) for unit, now in drift.items()}
            rates = {unit: round(BUDGET_RATES[unit] * (1 + now), 4) for unit, now in drift.items()}
            rows.append({"date": after(FIRST_DAY, n), **rates})
    return rows


@dataclass(frozen=True)
class Market:
    rates: list[Row]
    fx: list[Row]
    fuel: list[Row]

    def known_on(self, day: date, fx_days: int = 150) -> Row:
        today, oldest = day.isoformat(), after(day, -fx_days)
        return {
            "carriers": carrier_rows(),
            "rates": [row for row in self.rates if row["signed_on"] <= today],
            "fx": [row for row in self.fx if oldest <= row["date"] <= today],
            "fuel": [row for row in self.fuel if row["month"] <= today[:7]],
        }


def market(streams: Streams) -> Market:
    chance = streams.shared("market")
    rates = [
        row
        for code, carrier in CARRIERS.items()
        for lane in carrier.lanes
        for row in _lane_cards(chance, code, lane)
    ]
    fx = _fixings(chance)
    months = sorted({row["date"][:7] for row in fx})
    levels = [12 + (-1) ** n * chance.uniform(0.5, 2.5) for n in range(len(months))]
    fuel = [{"month": m, "pct": round(pct, 1)} for m, pct in zip(months, levels, strict=True)]
    return Market(rates, fx, fuel)
