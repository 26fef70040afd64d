# fde-gym-canary-grocery-orders-5d83af61
"""What we were told. A missing or null entry is unknown, and its reader hedges."""

import json
from pathlib import Path

BELIEFS = json.loads((Path(__file__).parent.parent / "beliefs.json").read_text())
HUB_SHUT = {"mon_wed_sat": (0, 2, 5), "tue_thu_sat": (1, 3, 5), "wed_fri_sun": (2, 4, 6)}
APP_LIFTS = {"rush": (5, 5, 1, 1), "switch": (3, 3, 3, 3), "last_call": (1, 1, 5, 5)}


def cancelled(product, day):
    return product.get("route") == "XD-NOV" and (day - 1) % 7 in HUB_SHUT.get(
        BELIEFS.get("hub"), ()
    )


def coupon_lifts():
    return APP_LIFTS.get(BELIEFS.get("app"), (1.5,) * 4)


def pack(product):
    return product["depot_pack" if BELIEFS.get("case_units") == "depot" else "case_size"]


def pledged(product):
    marks = {
        "value": product["tier"] == "value",
        "voucher": product["voucher"] == "Y",
        "price_lock": product["price_lock"] == "Y",
    }
    return marks.get(BELIEFS.get("pledge"), any(marks.values()))


def waste_cost(product):
    returned = product["supplier"].lower() == BELIEFS.get("returns")
    return product["cost"] * (0.1 if returned else 1)


def event_factor(department, today, tomorrow):
    crowds = BELIEFS.get("crowds")
    if crowds == "fans" and today and department in ("food_to_go", "bakery"):
        return 2.5
    if crowds == "road_closed" and today:
        return 0.4
    if crowds == "stock_up":
        return 0.6 if today else 1.7 if tomorrow else 1
    return 1
