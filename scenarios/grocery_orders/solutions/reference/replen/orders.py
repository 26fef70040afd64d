# fde-gym-canary-grocery-orders-5d83af61
"""The nightly order: learn from the journal, value each case, and fill each store's load."""

from collections import defaultdict

from replen.beliefs import cancelled
from replen.demand import Calendar, Track, day_number
from replen.loading import load
from replen.worth import case_values

TRACKS = defaultdict(Track)


def place_orders(feed):
    products = {product["sku"]: product for product in feed["products"]}
    calendar, today, orders = Calendar(feed), day_number(feed["date"]), []
    for row in feed["journal"]:
        if row["sku"] in products:
            TRACKS[row["store"], row["sku"]].read(row, products[row["sku"]], calendar)
    for store in feed["stores"]:
        values = {}
        for sku, product in products.items():
            if cancelled(product, today + 2):
                values[sku] = []
                continue
            track, life = TRACKS[store, sku], product["life_days"]
            rate, days = track.rate, range(today + 1, today + life + 2)
            means = [rate * calendar.factor(store, product, day) for day in days]
            values[sku] = case_values(
                product, track.by_age(life), means, cancelled(product, today + 3)
            )
        orders += [
            {"store": store, "sku": sku, "cases": cases}
            for sku, cases in load(products, values).items()
            if cases
        ]
    return {"orders": orders, "manual": []}
