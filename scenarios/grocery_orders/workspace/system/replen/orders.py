"""The nightly order run."""

from replen import forecast, quantities
from replen.journal import Journal

JOURNAL = Journal()


def place_orders(feed):
    """Return tonight's orders for the depot. README.md gives both shapes."""
    JOURNAL.add(feed["journal"])
    orders = []
    for store in feed["stores"]:
        for product in feed["products"]:
            rows = JOURNAL.rows(store, product["sku"])
            on_hand = rows[-1]["on_hand"] if rows else 0
            units = quantities.units_needed(forecast.daily_sales(rows), on_hand)
            cases = quantities.to_cases(units, product)
            orders.append({"store": store, "sku": product["sku"], "cases": cases})
    return {"orders": orders, "manual": []}
