# fde-gym-canary-drilling-credits-7c1e94b2
"""A month of downtime across the fleet."""

import random

from . import notes
from .records import CONTRACTOR, HOUR, Card, Cause, Hold, Month, Order, Reissue, Rig, Span, Stop

# A rig stops at most once in a slot, so that a record near a stop can belong to no other.
_SLOT = 48 * HOUR
_SLOTS = 13
_QUARTER = 15

_CAUSES: dict[Cause, tuple[int, str]] = {  # weight, and the code that it should be given
    "rig_equipment": (60, "RR"),
    "rig_crew": (8, "WO"),
    "no_fault_found": (3, "RR"),
    "planned_service": (7, "RS"),
    "downhole_tool": (9, "DH"),
    "hole_problem": (6, "HP"),
    "waiting": (5, "WO"),
    "stand_down": (2, "OT"),
}
_WEIGHTS = [weight for weight, _ in _CAUSES.values()]
_FAILURE_WEIGHTS = (16, 11, 11, 8, 15, 14, 10, 10, 5)  # in the order of a rig's assets
_FAILED = ("FAIL", "FAIL", "failure", "Breakdown")
_PLANNED = ("PM", "PM", "planned")
_REMARKS = {
    "weather": ("Lightning within 10 miles", "Wind over crane limit", "Ice on derrick"),
    "operator": ("W/O orders from Midland", "Casing not on location", "Offset frac, shut in"),
}


def month_of_stops(rng: random.Random, name: str, rigs: list[Rig]) -> Month:
    month = Month(name, rigs)
    for rig in rigs:
        first = _minutes(rng, 0, 40 * HOUR)
        for slot in sorted(rng.sample(range(_SLOTS), rng.randint(7, 11))):
            _add_slot(rng, month, rig, first + slot * _SLOT)
    return month


def _minutes(rng: random.Random, least: float, most: float) -> int:
    return round(rng.uniform(least, most) / _QUARTER) * _QUARTER


def _add_slot(rng: random.Random, month: Month, rig: Rig, opens: int) -> None:
    id = f"DT-{month.name[2:4]}{month.name[5:]}-{len(month.stops) + 1:03}"
    stop = _stop(rng, id, rig, opens + _minutes(rng, 6 * HOUR, 20 * HOUR))
    month.stops.append(stop)
    quiet = opens + 45 * HOUR
    if rng.random() < 0.15:
        # Crews do their routine jobs while the rig is down anyway.
        month.other_orders.append(_side_job(rng, rig, stop.span.start + 45, _PLANNED))
    if rng.random() < 0.15:
        month.other_orders.append(_side_job(rng, rig, quiet, _FAILED + _PLANNED))
    if rng.random() < 0.3:
        month.other_cards.append((rig, _card(rng, quiet + rng.randrange(HOUR))))


def _stop(rng: random.Random, id: str, rig: Rig, start: int) -> Stop:
    length = _minutes(rng, 2 * HOUR, 2 * HOUR + min(16 * HOUR, rng.expovariate(1 / (12 * HOUR))))
    cause = rng.choices(list(_CAUSES), _WEIGHTS)[0]
    stop = Stop(
        id=id,
        rig=rig,
        span=Span(start, start + length),
        cause=cause,
        note="",
        notified=start + _minutes(rng, 0, 0.3 * length) if rng.random() < 0.97 else None,
        code=_CAUSES[cause][1] if rng.random() < 0.7 else rng.choice(("RR", "RR", "OT")),
        pressure=rng.randrange(3025, 5400, 50),
        holds=_holds(rng, start, length),
        card=_card(rng, start + rng.randint(-45, 20)) if rng.random() < 0.2 else None,
        reissue=_reissue(rng, start, length) if rng.random() < 0.25 else None,
        exported_twice=rng.random() < 0.02,
    )
    _write_up(rng, stop)
    return stop


def _write_up(rng: random.Random, stop: Stop) -> None:
    """Give the stop its note and, where a mechanic was called, its work order."""
    start, end = stop.span
    if stop.cause != "stand_down" and rng.random() < 0.03:
        stop.note, stop.code = notes.typed(rng, notes.VAGUE), "OT"
        return
    asset = rng.choices(stop.rig.assets, _FAILURE_WEIGHTS)[0]
    stop.note = notes.typed(rng, notes.BY_CAUSE.get(stop.cause) or notes.BY_MACHINE[asset.kind])
    findings = {"rig_equipment": _FAILED, "no_fault_found": ("NFF",), "planned_service": _PLANNED}
    if stop.cause in findings:
        worked = Span(start + _minutes(rng, 0, 30), end - _minutes(rng, 0, 0.3 * (end - start)))
        stop.order = Order(asset, worked, rng.choice(findings[stop.cause]), _device(rng))
    if stop.cause == "rig_equipment" and asset.owner != CONTRACTOR:
        stop.cause = "other_equipment"


def _device(rng: random.Random) -> str:
    return "tablet" if rng.random() < 0.25 else "desk"


def _side_job(rng: random.Random, rig: Rig, opened: int, findings: tuple[str, ...]) -> Order:
    span = Span(opened, opened + _minutes(rng, 30, HOUR))
    return Order(rng.choice(rig.assets), span, rng.choice(findings), _device(rng))


def _holds(rng: random.Random, start: int, length: int) -> list[Hold]:
    holds = []
    for kind, chance in (("weather", 0.24), ("weather", 0.08), ("operator", 0.13)):
        if rng.random() < chance:
            begins = start + _minutes(rng, -HOUR, length / 2)
            ends = max(begins, start) + _minutes(rng, HOUR, HOUR + length / 2)
            holds.append(Hold(kind, Span(begins, ends), rng.choice(_REMARKS[kind])))
    return holds


def _card(rng: random.Random, logged: int) -> Card:
    return Card(
        logged=logged,
        kind=rng.choice(("SWA", "SWA", "OBS", "NM", "DROP")),
        potential=rng.choice(("low", "low", "medium", "high", "high")),
        raised_by=rng.choice((CONTRACTOR, CONTRACTOR, "Caprock Ridge", "Caprock Ridge", "vendor")),
    )


def _reissue(rng: random.Random, start: int, length: int) -> Reissue:
    end = start + length
    longer = Span(start - _minutes(rng, 0, HOUR), end + _minutes(rng, 30, 2 * HOUR))
    shorter = Span(start, end - _minutes(rng, 15, length / 2))
    return Reissue(rng.choice((longer, shorter)), countersigned=1 if rng.random() < 0.8 else 2)
