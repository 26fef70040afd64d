# fde-gym-canary-freight-audit-5b08d3e6
"""What a shipment should cost, under any reading of the terms."""

from bisect import bisect_right
from collections import defaultdict
from datetime import date
from functools import cache

from fde_gym.world import Facts

from .market import Row, after

READINGS = {
    "spot": ("quote_wins", "lower_of", "refused_tender"),
    "amendments": ("pickup", "once_signed", "booking"),
    "rounding": ("exact", "quarter_tonne", "half_metre"),
    "exchange": ("invoice_day", "month_end", "mid_month"),
}
KG_PER_METRE = 1750
BREAKS = {"per_100kg": 0, "per_100kg_2500": 2500, "per_100kg_5000": 5000}
SMALL_FLEET = 15
NO_RELIEF = {"deck": "full_floor", "backhaul": "full_price"}
"""Carriers' clerks never read the deck and leg codes."""
DECK_FLOOR = {"full_floor": 1.0, "half_floor": 0.5, "weight_only": 0.0}


def gross_kg(shipment: Row, terms: Facts) -> int:
    weighed = shipment["scale_kg"] if terms["weight"] == "dock_scale" else None
    return int(weighed or shipment["booked_kg"])


def chargeable_kg(shipment: Row, terms: Facts) -> int:
    floor = DECK_FLOOR[terms["deck"]] if shipment["deck"] == "DD" else 1
    tenths = round(shipment["ldm"] * 10 * floor)
    if terms["rounding"] == "half_metre":
        tenths += -tenths % 5
    kg: int = max(gross_kg(shipment, terms), tenths * KG_PER_METRE // 10)
    return kg + -kg % 250 if terms["rounding"] == "quarter_tonne" else kg


def freight(card: Row, kg: int) -> float:
    cheapest = min(card[column] * max(kg, least) / 100 for column, least in BREAKS.items())
    return float(max(card["minimum"], cheapest))


def is_protected(carrier: Row, invoice: Row, terms: Facts) -> bool:
    return {
        "small_fleet": carrier["trucks"] <= SMALL_FLEET,
        "dedicated": carrier["agreement"] == "dedicated",
        "factored": "" < carrier["assigned_from"] <= invoice["invoice_date"],
    }[terms["protected"]] is True


@cache
def _end_of_previous_month(day: str) -> str:
    return after(date.fromisoformat(day).replace(day=1), -1)


class Tariff:
    """The rate book, fixings and fuel index of one payment run."""

    def __init__(self, tables: Row) -> None:
        self.cards: dict[tuple[str, str], list[Row]] = defaultdict(list)
        for row in sorted(tables["rates"], key=lambda row: -row["amendment"]):
            self.cards[row["carrier"], row["lane"]].append(row)
        self._fixings = tables["fx"]
        self._days = [row["date"] for row in self._fixings]
        self._fuel = {row["month"]: float(row["pct"]) for row in tables["fuel"]}

    def card(self, shipment: Row, terms: Facts) -> Row:
        day = shipment["booked_on" if terms["amendments"] == "booking" else "pickup_on"]
        return next(
            row
            for row in self.cards[shipment["carrier"], shipment["lane"]]
            if row["valid_from"] <= day <= (row["valid_to"] or day)
            and (terms["amendments"] != "once_signed" or row["signed_on"] <= day)
        )

    def fuel_pct(self, shipment: Row, terms: Facts) -> float:
        day = shipment["pickup_on"]
        return self._fuel[(_end_of_previous_month(day) if terms["fuel"] == "lagged" else day)[:7]]

    def euros(self, shipment: Row, terms: Facts) -> float:
        price = freight(self.card(shipment, terms), chargeable_kg(shipment, terms))
        fuel = 1 + self.fuel_pct(shipment, terms) / 100
        backhaul = {"full_price": fuel, "fifth_off": 0.8 * fuel, "bare_freight": 0.9}
        price *= backhaul[terms["backhaul"]] if shipment["leg"] == "BH" else fuel
        if quote := shipment["spot_eur"]:
            price = {
                "quote_wins": quote,
                "lower_of": min(quote, price),
                "refused_tender": quote if shipment["tender"] == "refused" else price,
            }[terms["spot"]]
        return float(price + shipment["extras_approved_eur"])

    def exchange_rate(self, shipment: Row, invoice: Row, terms: Facts) -> float:
        if invoice["currency"] == "EUR":
            return 1.0
        pickup = shipment["pickup_on"]
        if terms["exchange"] == "invoice_day":
            day = invoice["invoice_date"]
        elif terms["exchange"] == "month_end":
            day = _end_of_previous_month(pickup)
        else:
            day = (pickup if pickup[8:] > "15" else _end_of_previous_month(pickup))[:8] + "15"
        return float(self._fixings[bisect_right(self._days, day) - 1][invoice["currency"]])

    def due(self, shipment: Row, invoice: Row, terms: Facts) -> float:
        """In the invoice's currency."""
        return round(self.euros(shipment, terms) * self.exchange_rate(shipment, invoice, terms), 2)
