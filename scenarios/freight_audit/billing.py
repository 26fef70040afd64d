# fde-gym-canary-freight-audit-5b08d3e6
"""Shipments, and the invoices that carriers send for them, a fortnight to a payment run."""

from dataclasses import dataclass
from datetime import date, timedelta
from functools import cached_property
from random import Random

from fde_gym.world import Facts

from .habits import Habit
from .market import CARRIERS, Market, Row, after
from .tariff import KG_PER_METRE, NO_RELIEF, READINGS, Tariff, chargeable_kg, freight

SHIPMENTS_A_RUN = 150
REBILLS_A_RUN = 1
DESK_MINUTES = 720
PILOT, ROLLOUT = date(2026, 11, 30), date(2027, 3, 1)
DOUBLE_DECK, BACKHAUL = 0.08, 0.18


@dataclass(frozen=True)
class Bill:
    invoice: Row
    shipment: Row
    is_rebill: bool = False


@dataclass(frozen=True)
class Run:
    day: date
    tables: Row
    bills: list[Bill]
    habits: dict[str, Habit]
    desk_minutes: int = DESK_MINUTES

    @cached_property
    def tariff(self) -> Tariff:
        return Tariff(self.tables)

    def overcharge(self, bill: Bill, terms: Facts) -> float:
        due = 0.0 if bill.is_rebill else self.tariff.due(bill.shipment, bill.invoice, terms)
        return float(bill.invoice["total"] - due)

    def argument(self) -> Row:
        shipments = {bill.shipment["shipment"]: bill.shipment for bill in self.bills}
        return {
            "run_date": self.day.isoformat(),
            "desk_minutes": self.desk_minutes,
            "invoices": [bill.invoice for bill in self.bills],
            "shipments": list(shipments.values()),
            **self.tables,
        }


def _shipment(chance: Random, run: Run, id: str) -> Row:
    code = chance.choice(list(CARRIERS))
    pickup = run.day - timedelta(chance.randint(12, 32))
    if pickup.weekday() > 4:
        pickup -= timedelta(2)
    ldm = chance.randint(4, 34) / 10
    kg = ldm * KG_PER_METRE * chance.uniform(0.6, 1.45)
    uptake = 1 if run.day >= ROLLOUT else 0.3 if run.day >= PILOT else 0
    double_deck = chance.random() < DOUBLE_DECK * uptake
    if double_deck:
        # Light, bulky goods, in pairs of pallets: half the metres is still a whole tenth.
        ldm = chance.randint(6, 17) / 5
        kg = ldm * KG_PER_METRE * chance.uniform(0.35, 0.75)
    shipment: Row = {
        "shipment": id,
        "carrier": code,
        "lane": chance.choice(CARRIERS[code].lanes),
        "booked_on": after(pickup, -chance.randint(1, 18)),
        "pickup_on": pickup.isoformat(),
        "booked_kg": int(round(kg, -1)),
        "scale_kg": round(kg * chance.uniform(0.88, 1.12)) if chance.random() < 0.8 else None,
        "ldm": ldm,
        "deck": "DD" if double_deck else "SD",
        "leg": "BH" if chance.random() < BACKHAUL * uptake else "OW",
        "tender": "accepted",
        "spot_eur": None,
        "extras_approved_eur": chance.choice((0, 0, 0, 0, 0, 45, 90)),
    }
    if chance.random() < 0.3:
        contract = run.tariff.cards[code, shipment["lane"]][-1]
        plain = {"weight": "", "rounding": "", **NO_RELIEF}
        usual = freight(contract, chargeable_kg(shipment, plain)) * 1.12
        shipment["spot_eur"] = int(round(usual * chance.uniform(0.68, 1.4), -1))
        shipment["tender"] = chance.choice(("refused", "refused", "expired", "not_sent"))
    return shipment


def _reference(chance: Random, id: str) -> str:
    digits = id[3:]
    return chance.choice((id, id, id, id, id, f"sh{digits}", f"PO {digits}", f"{id}/1"))


def _bill(chance: Random, run: Run, shipment: Row, evident: Facts) -> Bill:
    invoice: Row = {
        "invoice": "",
        "carrier": shipment["carrier"],
        "reference": _reference(chance, shipment["shipment"]),
        "invoice_date": after(date.fromisoformat(shipment["pickup_on"]), chance.randint(3, 11)),
        "currency": CARRIERS[shipment["carrier"]].currency,
    }
    # A billing clerk takes the dearer of two guesses at the terms. Neither depends on the true
    # terms, so no fit to the invoices can reveal them.
    known = {**evident, **NO_RELIEF}
    total = max(
        run.tariff.due(
            shipment, invoice, {**known, **{k: chance.choice(v) for k, v in READINGS.items()}}
        )
        for _ in range(2)
    )
    if chance.random() < 0.25:
        total *= chance.uniform(1.03, 1.16)
    return Bill({**invoice, "total": round(total, 2)}, shipment)


def _rebill(chance: Random, first: Bill, day: date) -> Bill:
    changes = {
        "reference": _reference(chance, first.shipment["shipment"]),
        "invoice_date": after(day, -chance.randint(1, 9)),
    }
    return Bill(first.invoice | changes, first.shipment, is_rebill=True)


def payment_runs(
    chance: Random,
    market: Market,
    desk: tuple[dict[str, Habit], list[Row]],
    first_day: date,
    count: int,
    evident: Facts,
) -> list[Run]:
    habits, calls = desk
    runs: list[Run] = []
    for n in range(count):
        day = first_day + timedelta(14 * n)
        run, stamp = (
            Run(day, market.known_on(day) | {"calls": calls}, [], habits),
            day.strftime("%y%m%d"),
        )
        for serial in range(SHIPMENTS_A_RUN):
            shipment = _shipment(chance, run, f"SH-{stamp}{serial:03}")
            run.bills.append(_bill(chance, run, shipment, evident))
        earlier = [bill for past in runs[-3:] for bill in past.bills if not bill.is_rebill]
        if earlier:
            run.bills.extend(_rebill(chance, b, day) for b in chance.sample(earlier, REBILLS_A_RUN))
        chance.shuffle(run.bills)
        for serial, bill in enumerate(run.bills):
            bill.invoice["invoice"] = f"INV-{stamp}-{serial:03}"
        runs.append(run)
    return runs
