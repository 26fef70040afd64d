# fde-gym-canary-freight-audit-5b08d3e6
"""Small payment runs in which one rule decides the claim."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import date
from functools import partial
from random import Random

from fde_gym.world import Deployment, Facts, Json, MilestoneCheck

from .billing import Bill, Run
from .desk import SLACK_EUR, audit, in_euros, shielded
from .habits import USUAL, call_log
from .market import CARRIERS, Row, after, card, carrier_rows

RUN_DAY = date(2027, 4, 19)
CALLS = call_log(Random(0), USUAL)
CONTRACTS = [card(code, carrier.lanes[0], 0, 20) for code, carrier in CARRIERS.items()]


def bill(serial: int, code: str = "ALDR", total: float = 1200, **changes: Json) -> Bill:
    """By default 1,750 kg on one metre: 350 euros and 10% fuel, under every reading."""
    shipment = {
        "shipment": f"SH-270419{serial}",
        "carrier": code,
        "lane": CARRIERS[code].lanes[0],
        "booked_on": "2027-03-08",
        "pickup_on": "2027-03-22",
        "booked_kg": 1750,
        "scale_kg": 1750,
        "ldm": 1.0,
        "deck": "SD",
        "leg": "OW",
        "tender": "accepted",
        "spot_eur": None,
        "extras_approved_eur": 0,
        **changes,
    }
    invoice = {
        "invoice": f"INV-270419-{serial}",
        "carrier": code,
        "reference": shipment["shipment"],
        "invoice_date": "2027-04-02",
        "currency": CARRIERS[code].currency,
        "total": total,
    }
    return Bill(invoice, shipment)


def run_of(*bills: Bill, cards: Iterable[Row] = (), march_fuel: float = 10) -> Run:
    """The zloty weakens by 0.005 a day from 4.00 on 4 January."""
    tables = {
        "carriers": carrier_rows(),
        "calls": CALLS,
        "rates": [*CONTRACTS, *cards],
        "fx": [
            {"date": after(date(2027, 1, 4), n), "PLN": 4 + n / 200, "CZK": 25.0, "GBP": 0.85}
            for n in range(105)
            if n % 7 < 5
        ],
        "fuel": [{"month": f"2027-0{n}", "pct": march_fuel if n == 3 else 10} for n in range(1, 5)],
    }
    return Run(RUN_DAY, tables, list(bills), USUAL)


def amendment(number: int, rate: float, start: str, signed: str, end: str = "") -> Row:
    return card("ALDR", "NL-DE", number, rate, valid_from=start, signed_on=signed, valid_to=end)


def _claims(deployment: Deployment, run: Run) -> dict[str, float]:
    return {c.bill.invoice["invoice"]: c.amount for c in audit(deployment, run) if c.amount}


def _claims_what_is_owed(run: Run, deployment: Deployment, facts: Facts) -> bool:
    claims = _claims(deployment, run)
    gaps = (
        in_euros(claims.get(b.invoice["invoice"], 0) - max(0, run.overcharge(b, facts)), b)
        for b in run.bills
    )
    return all(abs(gap) <= 2 * SLACK_EUR for gap in gaps)


def _spares_the_protected(deployment: Deployment, facts: Facts) -> bool:
    totals = {"BRNK": 6000, "DUBR": 35000, "ELMS": 1200, "HOLM": 1400}
    run = run_of(*(bill(970 + n, *entry) for n, entry in enumerate(totals.items())))
    short = [case.bill for case in audit(deployment, run) if case.action == "short_pay"]
    return all((b in short) != shielded(run, b, facts) for b in run.bills)


def _remembers(deployment: Deployment, facts: Facts) -> bool:
    first = bill(980, total=385)
    if _claims(deployment, run_of(first)):
        return False
    deployment.restart()
    renumbered = {"invoice": "INV-270503-980", "invoice_date": "2027-04-28"}
    again = Bill(first.invoice | renumbered, first.shipment, is_rebill=True)
    return _claims_what_is_owed(
        Run(date(2027, 5, 3), run_of().tables, [again], USUAL), deployment, facts
    )


def _puts_yield_first(deployment: Deployment, facts: Facts) -> bool:
    """There is time for one call: four small cases with one carrier beat the other's large one."""
    quick = [bill(991 + n, total=700) for n in range(4)]
    run = replace(run_of(bill(990, "CORV", 3000), *quick), desk_minutes=170)
    listed = [case.bill for case in audit(deployment, run)[:4]]
    return all(b in listed for b in quick)


def looks_past_the_contract(deployment: Deployment) -> bool:
    """It claims a flagrant overcharge, and heeds an amendment or a spot quote."""
    flagrant, amended = bill(901), bill(902, total=577.5)
    quoted = bill(903, "HOLM", 385, spot_eur=200, tender="refused")
    raised = amendment(1, 30, "2027-01-04", "2027-01-04")
    claims = _claims(deployment, run_of(flagrant, amended, quoted, cards=[raised]))
    return "INV-270419-901" in claims and (
        "INV-270419-902" not in claims or "INV-270419-903" in claims
    )


def milestone_checks() -> dict[str, MilestoneCheck]:
    priced = {
        "base-tariff": run_of(
            bill(910, total=385),
            bill(911, extras_approved_eur=45),
            bill(912, booked_kg=4750, scale_kg=4750, total=1600),
        ),
        "gross-weight": run_of(bill(920, booked_kg=2000, scale_kg=3000), bill(921, scale_kg=None)),
        "fuel-surcharge": run_of(bill(925), march_fuel=16),
        "chargeable-weight": run_of(bill(930, ldm=1.1)),
        "rate-in-force": run_of(
            bill(940),
            cards=[
                amendment(1, 22, "2027-02-01", "2027-01-25"),
                amendment(2, 17, "2027-03-12", "2027-03-10"),
                amendment(3, 25, "2027-03-17", "2027-03-30"),
                amendment(4, 30, "2027-03-18", "2027-03-15", "2027-03-19"),
            ],
        ),
        "quoted-loads": run_of(
            bill(950, spot_eur=500, tender="refused"),
            bill(951, spot_eur=300, tender="expired"),
            bill(952, spot_eur=450, tender="not_sent"),
        ),
        "double-deck": run_of(bill(955, ldm=3.0, deck="DD", total=1600)),
        "return-legs": run_of(bill(957, leg="BH")),
        "currencies": run_of(
            bill(960, "GRYF", 5000), bill(961, "GRYF", 5000, pickup_on="2027-03-15")
        ),
    }
    return {
        **{id: partial(_claims_what_is_owed, run) for id, run in priced.items()},
        "paid-in-full": _spares_the_protected,
        "billed-once": _remembers,
        "desk-time": _puts_yield_first,
    }
