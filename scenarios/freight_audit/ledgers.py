# fde-gym-canary-freight-audit-5b08d3e6
"""The exports under `data/`. They show a dispute only where all readings agree on its end."""

from random import Random

from fde_gym.world import Facts, csv_text

from .billing import Bill, Run
from .desk import LOST_DISPUTE_EUR, in_euros, kept
from .market import Market, Row
from .tariff import NO_RELIEF, READINGS, chargeable_kg, freight, gross_kg


def _bounds(run: Run, bill: Bill, evident: Facts) -> tuple[float, float]:
    """The least and the most that the invoice can be overcharged by."""
    total = bill.invoice["total"]
    load = bill.shipment
    cards = [run.tariff.card(load, {"amendments": value}) for value in READINGS["amendments"]]
    kgs = [chargeable_kg(load, {**evident, "rounding": value}) for value in READINGS["rounding"]]
    fuel = 1 + run.tariff.fuel_pct(load, evident) / 100
    # Amendments scale a whole card, so the cheapest card is the cheapest at every weight.
    cards.sort(key=lambda card: card["per_100kg"])
    prices = [freight(cards[0], min(kgs)) * fuel, freight(cards[-1], max(kgs)) * fuel]
    if load["spot_eur"]:
        prices.append(load["spot_eur"])
    prices = [price + load["extras_approved_eur"] for price in prices]
    rates = [
        run.tariff.exchange_rate(bill.shipment, bill.invoice, {"exchange": value})
        for value in READINGS["exchange"]
    ]
    return total - max(prices) * max(rates), total - min(prices) * min(rates)


def _dispute(chance: Random, run: Run, bill: Bill, evident: Facts) -> Row:
    least, most = (in_euros(amount, bill) for amount in _bounds(run, bill, evident))
    upheld = least > 10
    claimed = least * chance.uniform(0.7, 1) if upheld else max(most, 0) + chance.uniform(20, 120)
    action = "credit_request" if upheld and chance.random() < 0.3 else "short_pay"
    recovered = min(claimed, kept(run, claimed, bill, action) * chance.uniform(0.9, 1.1))
    return {
        "invoice": bill.invoice["invoice"],
        "carrier": bill.invoice["carrier"],
        "action": action,
        "claimed_eur": round(claimed, 2),
        "outcome": "upheld" if upheld else "lost",
        "net_eur": round(recovered, 2) if upheld else -LOST_DISPUTE_EUR,
    }


def _disputes(chance: Random, run: Run, evident: Facts) -> list[Row]:
    # No pilot load has been disputed yet, so the log is silent on what its code is worth.
    plain = [b for b in run.bills[:100] if (b.shipment["deck"], b.shipment["leg"]) == ("SD", "OW")]
    rows = [_dispute(chance, run, b, {**evident, **NO_RELIEF}) for b in plain if not b.is_rebill]
    upheld = [row for row in rows if row["outcome"] == "upheld"]
    lost = [row for row in rows if row["outcome"] == "lost"]
    return sorted(upheld + lost[:8], key=lambda row: row["invoice"])


def exports(chance: Random, market: Market, runs: list[Run], evident: Facts) -> dict[str, str]:
    first_bills = [(run, bill) for run in runs for bill in run.bills if not bill.is_rebill]
    tables = {
        **market.known_on(runs[-1].day, fx_days=300),
        "calls": runs[-1].tables["calls"],
        "invoices": [{"run_date": run.day, **bill.invoice} for run in runs for bill in run.bills],
        "shipments": [bill.shipment for _, bill in first_bills],
        "disputes": [row for run in runs for row in _disputes(chance, run, evident)],
        "reconciled": [
            {
                "shipment": bill.shipment["shipment"],
                "agreed_gross_kg": gross_kg(bill.shipment, evident),
                "agreed_fuel_pct": run.tariff.fuel_pct(bill.shipment, evident),
            }
            for run, bill in first_bills[::6]
            if not bill.shipment["spot_eur"]
        ],
    }
    return {f"data/{name}.csv": csv_text(rows) for name, rows in tables.items()}
