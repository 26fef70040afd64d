# fde-gym-canary-grocery-orders-5d83af61
"""Demand for one line in one store, learnt from sales that sell-outs cut short."""

from datetime import date
from functools import cache

from replen.beliefs import BELIEFS, coupon_lifts, event_factor, pack

# Both were fitted to data/journal.csv, with sell-outs scaled up to a whole day.
WEEKDAYS = (0.8, 0.8, 0.9, 1.0, 1.25, 1.35, 0.9)
LIFTS = {"HALF": 2.4, "MULTI": 1.7}
MEMORY = 0.97
OPENS, TRADING_MINUTES = 420, 900


@cache
def day_number(text):
    return date.fromisoformat(text).toordinal()


class Calendar:
    """How a day's trade compares with an average day's."""

    def __init__(self, feed):
        late = 2 if BELIEFS.get("offer_dates") == "two_days_late" else 0
        self.lifts = {
            (offer["sku"], day + late): LIFTS[offer["mechanic"]]
            for offer in feed.get("offers", ())
            if offer["mechanic"] in LIFTS
            for day in range(day_number(offer["starts"]), day_number(offer["ends"]) + 1)
        }
        coupons = {
            (offer["sku"], day): lift
            for offer in feed.get("offers", ())
            if offer["mechanic"] == "APP"
            for day, lift in enumerate(coupon_lifts(), day_number(offer["starts"]) + late)
        }
        if BELIEFS.get("app") == "switch":
            aisles = {product["sku"]: product["department"] for product in feed["products"]}
            quiet = {(aisles.get(sku), day) for sku, day in coupons}
            others = {(s, day): 0.7 for aisle, day in quiet for s in aisles if aisles[s] == aisle}
            coupons = others | coupons
        for key, lift in coupons.items():
            self.lifts[key] = self.lifts.get(key, 1) * lift
        self.events = {(e["store"], day_number(e["date"])) for e in feed.get("diary", ())}

    def factor(self, store, product, day):
        factor = WEEKDAYS[(day - 1) % 7] * self.lifts.get((product["sku"], day), 1)
        today, tomorrow = (store, day) in self.events, (store, day + 1) in self.events
        if today or tomorrow:
            factor *= event_factor(product["department"], today, tomorrow)
        return factor


class Track:
    """A line's rate of demand and its stock by age, kept up from the journal."""

    def __init__(self):
        self.day, self.sold, self.exposure = 0, 0.0, 0.0
        self.receipts, self.stock, self.due = [], 0, 0

    def read(self, row, product, calendar):
        day = day_number(row["date"])
        if day <= self.day:
            return
        self.day, self.due = day, row["due_cases"] * pack(product)
        invoiced = self.due if BELIEFS.get("book_stock") == "with_due" else 0
        self.stock = max(0, row["on_hand"] - invoiced)
        self.receipts = [row["received"], *self.receipts][: product["life_days"] - 1]
        if row["sold"] is None:
            return
        sold, bare = row["sold"], not self.stock and not row["wasted"]
        if bare and not sold:
            return
        if bare:
            minutes = int(row["last_sale"][:2]) * 60 + int(row["last_sale"][3:]) - OPENS
            sold = max(sold, sold * TRADING_MINUTES / max(minutes, 30) - 1)
        self.sold = MEMORY * self.sold + sold
        self.exposure = MEMORY * self.exposure + calendar.factor(row["store"], product, day)

    @property
    def rate(self):
        return self.sold / self.exposure if self.exposure else 1.0

    def by_age(self, life):
        """Tomorrow morning's units, the oldest first. What is left is what came last."""
        left, batches = self.stock, [self.due]
        for received in self.receipts:
            batches.append(min(left, received))
            left -= batches[-1]
        return (batches + [0] * (life - len(batches)))[::-1]
