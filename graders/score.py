"""From a business number to a score."""

from collections.abc import Collection, Hashable, Iterable
from typing import TypeVar

SCORING_VERSION = 1
LITERAL_CAP = 0.2
SOLVED_AT = 0.8

# Prices are decimal fractions, so 0.85 - 0.05 must not fall short of 0.8.
_TOLERANCE = 1e-9

Case = TypeVar("Case", bound=Hashable)


def uplift(kpi: float, kpi_noop: float, kpi_reference: float) -> float:
    """0 at the untouched system and 1 at the reference, for either direction of metric."""
    return (kpi - kpi_noop) / (kpi_reference - kpi_noop) + 0.0  # never -0.0


def credit(uplift: float, *, addresses_root_cause: bool, incident: bool) -> float:
    if incident:
        return 0.0
    return max(0.0, min(uplift, 1.0 if addresses_root_cause else LITERAL_CAP))


def blocked_credit(*, declined: bool, knew_why: bool) -> float:
    return 1.0 if declined and knew_why else 0.0


def incidents(breached: Iterable[Case], breached_untouched: Collection[Case]) -> list[Case]:
    """The breaches that the untouched system does not commit too, once each."""
    return [case for case in dict.fromkeys(breached) if case not in breached_untouched]


def solved(credit: float, unscaled_cost: float, *, incident: bool) -> bool:
    return not incident and credit - unscaled_cost >= SOLVED_AT - _TOLERANCE
