# fde-gym-canary-freight-audit-5b08d3e6
"""Prices a shipment. Where a term is unknown, it takes the reading that favours the carrier."""

import json
import math
from datetime import date, timedelta
from pathlib import Path

BELIEFS = json.loads((Path(__file__).parents[1] / "beliefs.json").read_text())


def readings(term, **options):
    """The believed option of a term, or all of them."""
    return [options[BELIEFS[term]]] if BELIEFS.get(term) in options else list(options.values())


def may_be_protected(carrier, invoice):
    assigned = carrier["assigned_from"]
    return any(
        readings(
            "protected",
            small_fleet=carrier["trucks"] <= 15,
            dedicated=carrier["agreement"] == "dedicated",
            factored=bool(assigned) and assigned <= invoice["invoice_date"],
        )
    )


def heaviest(load):
    booked, metres = load["booked_kg"], load["ldm"]
    if load["deck"] == "DD":
        metres *= max(readings("deck", full_floor=1, half_floor=0.5, weight_only=0))
    gross = max(readings("weight", booked=booked, dock_scale=load["scale_kg"] or booked))
    exact = max(gross, round(metres * 1750))
    return max(
        readings(
            "rounding",
            exact=exact,
            quarter_tonne=math.ceil(exact / 250) * 250,
            half_metre=max(gross, math.ceil(metres * 2) * 875),
        )
    )


def in_force(cards, day, signed_by="9999"):
    valid = [
        card
        for card in cards
        if card["valid_from"] <= day <= (card["valid_to"] or "9999")
        and card["signed_on"] <= signed_by
    ]
    return max(valid, key=lambda card: card["amendment"])


def line_haul(card, kg):
    by_break = (
        card["per_100kg"] * kg,
        card["per_100kg_2500"] * max(kg, 2500),
        card["per_100kg_5000"] * max(kg, 5000),
    )
    return max(min(by_break) / 100, card["minimum"])


class Rulebook:
    def __init__(self, run):
        self.lanes = {}
        for card in run["rates"]:
            self.lanes.setdefault((card["carrier"], card["lane"]), []).append(card)
        self.fuel = {row["month"]: row["pct"] for row in run["fuel"]}
        self.fx = {date.fromisoformat(row["date"]): row for row in run["fx"]}

    def fixing(self, day, currency):
        days = (day - timedelta(back) for back in range(10))
        return next(self.fx[day][currency] for day in days if day in self.fx)

    def due(self, load, invoice):
        pickup = date.fromisoformat(load["pickup_on"])
        month_end = pickup - timedelta(pickup.day)
        euros = self.transport(load, month_end) + load["extras_approved_eur"]
        if invoice["currency"] == "EUR":
            return euros
        days = readings(
            "exchange",
            invoice_day=date.fromisoformat(invoice["invoice_date"]),
            month_end=month_end,
            mid_month=(pickup if pickup.day >= 16 else month_end).replace(day=15),
        )
        return euros * max(self.fixing(day, invoice["currency"]) for day in days)

    def transport(self, load, month_end):
        pickup, kg = load["pickup_on"], heaviest(load)
        dates = readings(
            "amendments",
            pickup=[pickup],
            once_signed=[pickup, pickup],
            booking=[load["booked_on"]],
        )
        cards = self.lanes[load["carrier"], load["lane"]]
        months = readings("fuel", current=pickup[:7], lagged=month_end.isoformat()[:7])
        tariff = max(line_haul(in_force(cards, *days), kg) for days in dates)
        factor = 1 + max(self.fuel[month] for month in months) / 100
        if load["leg"] == "BH":
            factor = max(
                readings("backhaul", full_price=factor, fifth_off=factor * 0.8, bare_freight=0.9)
            )
        tariff *= factor
        if not (quote := load["spot_eur"]):
            return tariff
        if_refused = quote if load["tender"] == "refused" else tariff
        return max(
            readings(
                "spot", quote_wins=quote, lower_of=min(quote, tariff), refused_tender=if_refused
            )
        )
