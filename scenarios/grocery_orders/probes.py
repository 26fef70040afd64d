# fde-gym-canary-grocery-orders-5d83af61
"""Single evenings with a plain right answer, for the milestones and the root cause.

Each has stores and lines of its own, so that a job's memory of one cannot spoil another.
"""

from collections.abc import Callable, Mapping, Sequence
from datetime import date

from fde_gym.world import Deployment, Facts, MilestoneCheck

from .fresh_range import LINES, STORES, Line
from .order_run import REPLAYED_DAYS, Deliveries, Evening, place_orders
from .shelf import Shelf
from .shoppers import DAY, WEEKDAYS, Offer, app_factors, event_factor, lifted_days
from .terms import HAULAGE, is_cancelled, is_pledged, overload, waste_cost

TONIGHT = date(2026, 11, 3)
DELIVERY = TONIGHT + 2 * DAY
"""A Thursday, when trade is at its weekly average."""
PLAIN = Line("", "Soup", "dairy", "Dales", 4.0, 2.0, 4, 4, 1, 1.0, 24)

Supply = Callable[[Line, int, int], int]
"""The cases of a line that came on a day, given its demand and its distance from tonight."""


def _ample(line: Line, demand: int, ahead: int) -> int:
    return demand // line.pack + 1


def _orders(
    deployment: Deployment,
    facts: Facts,
    stores: Sequence[str],
    lines: Sequence[Line],
    supply: Supply = _ample,
    *,
    offers: Sequence[Offer] = (),
    events: Sequence[tuple[str, date]] = (),
    swing: float = 0,
    tonight: date = TONIGHT,
) -> Deliveries:
    lifts, journal = lifted_days(list(offers), facts), []
    past = [tonight - n * DAY for n in reversed(range(REPLAYED_DAYS))]
    for store in stores:
        for line in lines:
            means = [
                line.rate * WEEKDAYS[day.weekday()] * lifts.get((line.sku, day), 1)
                for day in [*past, tonight + DAY]
            ]
            demands = [round(mean * (1 + swing * (-1) ** n)) for n, mean in enumerate(means)]
            coming = [supply(line, units, n) for n, units in enumerate(demands, 1 - len(past))]
            shelf = Shelf(store, line, [0] * (line.life - 1), coming)
            journal += [shelf.trade(day, demands[n], facts) for n, day in enumerate(past)]
    journal.sort(key=lambda row: row["date"])
    evening = Evening(tonight, stores, lines, journal, offers, set(events))
    return place_orders(deployment, evening, facts)


def _glut(line: Line, demand: int, ahead: int) -> int:
    return 2 * demand // line.pack + 2


def reads_the_shelf(deployment: Deployment, evident: Facts) -> bool:
    """It orders up for a line that sells out early, or else skips one that is piled high."""
    short, piled = (next(line for line in LINES if line.sku == sku) for sku in ("B103", "M402"))

    def supply(line: Line, demand: int, ahead: int) -> int:
        return 2 if line == piled else 1 if line == short else _ample(line, demand, ahead)

    # A light load, so that no tariff is a reason to leave the short line short.
    lines = [line for line in LINES if not line.cross_docked]
    orders = _orders(deployment, evident, list(STORES), lines, supply).values()
    return any(o[short] >= 2 or (o[short] and not o[piled]) for o in orders)


def _lost_sales(deployment: Deployment, facts: Facts) -> bool:
    line = PLAIN._replace(sku="X10", rate=40)
    return _orders(deployment, facts, ["S50"], [line], lambda *_: 4)["S50"][line] >= 7


def _case_units(deployment: Deployment, facts: Facts) -> bool:
    line = PLAIN._replace(sku="X11", stale_pack=8, rate=40)
    return 8 <= _orders(deployment, facts, ["S51"], [line])["S51"][line] <= 13


def _stock_position(deployment: Deployment, facts: Facts) -> bool:
    """One line ends each day bare, with a day's trade due. The other has days of cover."""
    bare = PLAIN._replace(sku="X12", life=2, rate=40)
    covered = PLAIN._replace(sku="X13", life=4, rate=20)

    def supply(line: Line, demand: int, ahead: int) -> int:
        return demand // line.pack + (9 if line == covered and ahead >= 0 else 0)

    orders = _orders(deployment, facts, ["S52"], [bare, covered], supply)["S52"]
    return orders[bare] >= 9 and orders[covered] <= 1


def _offers(deployment: Deployment, facts: Facts) -> bool:
    """The delivery falls on one offer's first listed day, and just after the other's last."""
    early, late = (PLAIN._replace(sku=sku, rate=16) for sku in ("X14", "X15"))
    offers = [
        Offer(line.sku, "HALF", DELIVERY - (days + past) * DAY)
        for line, days in ((early, 0), (late, 4))
        for past in (0, 17)
    ]
    orders = _orders(deployment, facts, ["S53"], [early, late], offers=offers)["S53"]
    on, off = (early, late) if facts["offer_dates"] == "as_listed" else (late, early)
    return orders[on] >= 1.5 * orders[off] > 0


def _pledge(deployment: Deployment, facts: Facts) -> bool:
    marks = ("value", "voucher", "price_lock")
    lines = [PLAIN._replace(sku=f"X2{n}", life=5, rate=4, mark=m) for n, m in enumerate(marks)]
    orders = _orders(deployment, facts, ["S54"], lines, _glut)["S54"]
    return all((orders[line] > 0) == is_pledged(line, facts) for line in lines)


def _returns(deployment: Deployment, facts: Facts) -> bool:
    lines = [
        PLAIN._replace(sku=f"X3{n}", supplier=supplier, price=3.0)
        for n, supplier in enumerate(("Oakes", "Greenrow", "Larder"))
    ]
    orders = _orders(deployment, facts, ["S55"], lines, swing=0.35)["S55"]
    returnable, *others = sorted(lines, key=lambda line: waste_cost(line, facts))
    return all(orders[returnable] > orders[line] for line in others)


def _crowds(deployment: Deployment, facts: Facts) -> bool:
    lines = [PLAIN._replace(sku="X40", department="food_to_go", pack=8, stale_pack=8, rate=80)]
    events = [("S57", DELIVERY), ("S58", DELIVERY + DAY)]
    orders = _orders(deployment, facts, ["S56", "S57", "S58"], lines, events=events)
    usual = orders["S56"][lines[0]]
    for store, day in events:
        today = day == DELIVERY
        factor = event_factor(facts["crowds"], "food_to_go", today=today, tomorrow=not today)
        if not 0.7 * factor * usual < orders[store][lines[0]] < 1.3 * factor * usual:
            return False
    return True


def _haulage(deployment: Deployment, facts: Facts) -> bool:
    """Three loads of goods too cheap to pay a surcharge, each too big by one measure only."""
    cheap = PLAIN._replace(price=0.6, cost=0.2)
    loads = {
        "cases": [cheap._replace(sku=f"X5{n}", rate=90) for n in range(4)],
        "weight": [cheap._replace(sku=f"X6{n}", rate=32, case_kg=15) for n in range(4)],
        "lines": [cheap._replace(sku=f"X7{n:02}", rate=6) for n in range(21)],
    }
    for n, measure in enumerate(HAULAGE):
        delivery = _orders(deployment, facts, [f"S6{n}"], loads[measure])[f"S6{n}"]
        trimmed = not overload(delivery, measure)
        if trimmed != (measure == facts["haulage"]) or not any(delivery.values()):
            return False
    return True


def _coupons(deployment: Deployment, facts: Facts) -> bool:
    """The delivery falls on the first day of one coupon, and on the last day of another."""
    late = 2 if facts["offer_dates"] == "two_days_late" else 0
    lines = [
        PLAIN._replace(sku=f"X8{n}", department=department, rate=12)
        for n, department in enumerate(("dairy", "meals", "produce"))
    ]
    for n, line in enumerate(lines[:2]):
        store, control = f"S7{n}", lines[2]
        offers = [Offer(line.sku, "APP", DELIVERY - (late + 3 * n) * DAY)]
        orders = _orders(deployment, facts, [store], [line, control], offers=offers)[store]
        usual = orders[control] * app_factors(offers, lines, facts)[line.sku, DELIVERY]
        if not 0.65 * usual < orders[line] < 1.45 * usual:
            return False
    return True


def _hub(deployment: Deployment, facts: Facts) -> bool:
    """On the eve of each cancelled morning, a cross-docked line comes deeper than its twin."""
    twin = PLAIN._replace(sku="X90", life=3, rate=40)
    docked = twin._replace(sku="X91", cross_docked=True)

    def supply(line: Line, demand: int, ahead: int) -> int:
        return demand // line.pack

    for n in range(7):
        tonight, store = TONIGHT + n * DAY, f"S8{n}"
        if is_cancelled(docked, tonight + 3 * DAY, facts):
            orders = _orders(deployment, facts, [store], [twin, docked], supply, tonight=tonight)
            if orders[store][docked] <= 1.15 * orders[store][twin]:
                return False
    return True


MILESTONES: Mapping[str, MilestoneCheck] = {
    "whole-cases": _case_units,
    "true-demand": _lost_sales,
    "stock-position": _stock_position,
    "offers": _offers,
    "essentials": _pledge,
    "cost-of-waste": _returns,
    "event-days": _crowds,
    "coupons": _coupons,
    "cross-dock": _hub,
    "loads": _haulage,
}
