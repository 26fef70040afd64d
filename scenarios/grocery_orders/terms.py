# fde-gym-canary-grocery-orders-5d83af61
"""What the pledge demands, and what waste and haulage cost."""

from collections.abc import Mapping

from fde_gym.world import Facts

from .fresh_range import Line

RETURN_CREDIT = 0.9
HAULAGE = {"cases": (52, 4.0), "weight": (230, 1.0), "lines": (17, 9.0)}
"""What one delivery may hold for nothing, and the pounds for each unit beyond it."""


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
