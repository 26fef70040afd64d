# fde-gym-canary-drilling-credits-7c1e94b2
"""A month of downtime across the fleet."""

import random

from . import notes
from .records import CONTRACTOR, HOUR, Card, Cause, Hold, Month, Order, Reissue, Rig, Span, Stop

# A slot holds one stop and perhaps its relapse, far enough apart that a record near one can belong
# to no other. A relapse comes within 9 hours, and any other stop after 13 or more.
_SLOT = 72 * HOUR
_SLOTS = 9
_QUARTER = 15
_TOUR = 12 * HOUR
_FIRST_TOUR = 6 * HOUR

_CAUSES: dict[Cause, tuple[int, str]] = {  # weight, and the code that it should be given
    "rig_equipment": (52, "RR"),
    "rig_crew": (16, "WO"),
    "no_fault_found": (3, "RR"),
    "planned_service": (7, "RS"),
    "downhole_tool": (9, "DH"),
    "hole_problem": (6, "HP"),
    "waiting": (5, "WO"),
    "stand_down": (2, "OT"),
}
_WEIGHTS = [weight for weight, _ in _CAUSES.values()]
_RELAPSING = ("rig_equipment", "other_equipment", "downhole_tool", "hole_problem")
_RELAPSE_CHANCE = 0.42
_VAGUE_CHANCE: dict[Cause, float] = {"rig_equipment": 0.07, "rig_crew": 0.7, "stand_down": 0.0}
_OTHER_VAGUE_CHANCE = 0.3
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
        first = _minutes(rng, 0, 20 * HOUR)
        for slot in sorted(rng.sample(range(_SLOTS), rng.randint(6, 8))):
            _add_slot(rng, month, rig, first + slot * _SLOT)
    return month


def _minutes(rng: random.Random, least: float, most: float) -> int:
    return round(rng.uniform(least, most) / _QUARTER) * _QUARTER


def _add_slot(rng: random.Random, month: Month, rig: Rig, opens: int) -> None:
    cause = rng.choices(list(_CAUSES), _WEIGHTS)[0]
    start = opens + _minutes(rng, 6 * HOUR, 20 * HOUR)
    if cause == "rig_crew":
        # A crew is found to be short when it comes on tour.
        start += (_FIRST_TOUR - start) % _TOUR
    stop = _add_stop(rng, month, rig, start, cause)
    if rng.random() >= _VAGUE_CHANCE.get(cause, _OTHER_VAGUE_CHANCE):
        _write_up(rng, stop)
        if stop.cause in _RELAPSING and rng.random() < _RELAPSE_CHANCE:
            again = stop.span.end + _minutes(rng, 3 * HOUR, 9 * HOUR)
            _add_stop(rng, month, rig, again, stop.cause).patched = stop.machine
    quiet = opens + 69 * HOUR
    if rng.random() < 0.15:
        # Crews do their routine jobs while the rig is down anyway.
        month.other_orders.append(_side_job(rng, rig, stop.span.start + 45, _PLANNED))
    if rng.random() < 0.15:
        month.other_orders.append(_side_job(rng, rig, quiet, _FAILED + _PLANNED))
    if rng.random() < 0.3:
        month.other_cards.append((rig, _card(rng, quiet + rng.randrange(HOUR))))


def _add_stop(rng: random.Random, month: Month, rig: Rig, start: int, cause: Cause) -> Stop:
    """A stop as it is first reported, with nothing to say what caused it."""
    length = _minutes(rng, 2 * HOUR, 2 * HOUR + min(16 * HOUR, rng.expovariate(1 / (12 * HOUR))))
    stop = Stop(
        id=f"DT-{month.name[2:4]}{month.name[5:]}-{len(month.stops) + 1:03}",
        rig=rig,
        span=Span(start, start + length),
        cause=cause,
        note=notes.typed(rng, notes.VAGUE),
        notified=start + _minutes(rng, 0, 0.3 * length) if rng.random() < 0.97 else None,
        code="OT",
        pressure=rng.randrange(3025, 5400, 50),
        holds=_holds(rng, start, length),
        card=_card(rng, start + rng.randint(-45, 20)) if rng.random() < 0.2 else None,
        reissue=_reissue(rng, start, length) if rng.random() < 0.25 else None,
        exported_twice=rng.random() < 0.02,
    )
    month.stops.append(stop)
    return stop


def _write_up(rng: random.Random, stop: Stop) -> None:
    """Give the stop its code, its note and, where a mechanic was called, its work order."""
    start, end = stop.span
    stop.code = _CAUSES[stop.cause][1] if rng.random() < 0.7 else rng.choice(("RR", "RR", "OT"))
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
