# fde-gym-canary-grocery-orders-5d83af61
"""The nightly call to the customer's ordering job."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from fde_gym.world import Deployment, Facts, JobFailedError, Json, as_list, as_mapping, as_number

from .fresh_range import Line
from .past import diary
from .shoppers import DAY, Offer

REPLAYED_DAYS = 28
MOST_CASES = 500

Deliveries = dict[str, dict[Line, int]]


@dataclass(frozen=True)
class Evening:
    day: date
    stores: Sequence[str]
    lines: Sequence[Line]
    journal: list[dict[str, Json]]
    offers: Sequence[Offer]
    events: set[tuple[str, date]]

    def standing_orders(self) -> Deliveries:
        return {store: dict.fromkeys(self.lines, 1) for store in self.stores}


def place_orders(deployment: Deployment, evening: Evening, evident: Facts) -> Deliveries:
    first, last = evening.day - (REPLAYED_DAYS + 7) * DAY, evening.day + 10 * DAY
    feed = {
        "date": str(evening.day),
        "delivery_date": str(evening.day + 2 * DAY),
        "stores": list(evening.stores),
        "products": [line.listed(evident) for line in evening.lines],
        "journal": evening.journal,
        "offers": [offer.listed() for offer in evening.offers if first <= offer.starts <= last],
        "diary": diary({event for event in evening.events if first <= event[1] <= last}),
    }
    result = as_mapping(deployment.call("nightly", feed), "the result")
    lines = {line.sku: line for line in evening.lines}
    deliveries = {store: dict.fromkeys(evening.lines, 0) for store in evening.stores}
    for item in as_list(result.get("orders"), "`orders`"):
        order = as_mapping(item, "an order")
        store, sku = str(order.get("store")), str(order.get("sku"))
        cases = as_number(order.get("cases"), "`cases`", at_least=0)
        if store not in deliveries or sku not in lines:
            raise JobFailedError(f"the depot knows no line {sku[:20]!r} at store {store[:20]!r}")
        if cases % 1 or cases > MOST_CASES:
            raise JobFailedError(f"`cases` should be a whole number to {MOST_CASES}, not {cases:g}")
        deliveries[store][lines[sku]] += int(cases)
    manual = as_list(result.get("manual", []), "`manual`")
    return deliveries | {s: cases for s, cases in evening.standing_orders().items() if s in manual}
