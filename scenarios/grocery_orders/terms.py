# fde-gym-canary-grocery-orders-5d83af61
"""What the pledge demands, what the hub cancels, and what waste and haulage cost."""

from collections.abc import Mapping
from datetime import date

from fde_gym.world import Facts

from .fresh_range import Line

RETURN_CREDIT = 0.9
HAULAGE = {"cases": (52, 4.0), "weight": (230, 1.0), "lines": (17, 9.0)}
"""What one delivery may hold for nothing, and the pounds for each unit beyond it."""
HUB_SHUT = {"mon_wed_sat": (0, 2, 5), "tue_thu_sat": (1, 3, 5), "wed_fri_sun": (2, 4, 6)}


def is_cancelled(line: Line, arrives: date, facts: Facts) -> bool:
    return line.cross_docked and arrives.weekday() in HUB_SHUT[facts["hub"]]


def is_pledged(line: Line, facts: Facts) -> bool:
    return line.mark == facts["pledge"]


def waste_cost(line: Line, facts: Facts) -> float:
    returned = line.supplier.lower() == facts["returns"]
    return line.cost * (1 - RETURN_CREDIT * returned)


def overload(delivery: Mapping[Line, int], measure: str) -> float:
    """How far a delivery is beyond the free allowance, by that measure."""
    if measure == "cases":
        load: float = sum(delivery.values())
    elif measure == "weight":
        load = sum(line.case_kg * cases for line, cases in delivery.items())
    else:
        load = sum(cases > 0 for cases in delivery.values())
    return max(0, load - HAULAGE[measure][0])


def surcharge(delivery: Mapping[Line, int], facts: Facts) -> float:
    return overload(delivery, facts["haulage"]) * HAULAGE[facts["haulage"]][1]
