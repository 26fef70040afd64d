# fde-gym-canary-drilling-credits-7c1e94b2
"""The root-cause check and the milestones: small months in which one thing decides the claim."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial

from fde_gym.world import Deployment, Facts, MilestoneCheck

from .claims import REVIEWS_A_MONTH, ROUNDING_HOURS, run_month_end
from .contract import countable_hours, owed_hours
from .notes import BY_CAUSE, BY_MACHINE, VAGUE
from .records import (
    CONTRACTOR,
    DAY,
    HOUR,
    Asset,
    Card,
    Cause,
    Hold,
    Month,
    Order,
    Reissue,
    Rig,
    Span,
    Stop,
)

_ASSETS = {
    tag: Asset(f"101-{tag}", kind, owner)
    for tag, kind, owner in (
        ("DW1", "drawworks", CONTRACTOR),
        ("TD1", "top_drive", CONTRACTOR),
        ("MP1", "mud_pump", CONTRACTOR),
        ("PW1", "power", CONTRACTOR),
        ("SH1", "shaker", "Mesa Rentals"),
    )
}
_RIG = Rig("T-101", 30_000, -6, "", tuple(_ASSETS.values()))
_START = 4 * DAY + 2 * HOUR


def _hours(start: float, end: float) -> Span:
    return Span(_START + round(start * HOUR), _START + round(end * HOUR))


def failure(machine: str = "DW1", hours: float = 16, *, day: int = 0, wording: int = 0) -> Stop:
    """A breakdown with prompt notice and no other records, so that most rules leave it alone."""
    asset, span = _ASSETS[machine], _hours(24 * day, 24 * day + hours)
    cause: Cause = "rig_equipment" if asset.owner == CONTRACTOR else "other_equipment"
    note = BY_MACHINE[asset.kind][wording]
    return Stop("", _RIG, span, cause, note, span.start, order=Order(asset, span, "FAIL"))


def _without_order(cause: Cause) -> Stop:
    return replace(failure(), cause=cause, note=BY_CAUSE[cause][0], order=None)


def _with_order(span: Span, finding: str = "FAIL", entered_on: str = "desk") -> Stop:
    return replace(failure(), order=Order(_ASSETS["DW1"], span, finding, entered_on))


def unexplained(cause: Cause, start: float, end: float) -> Stop:
    """A stop with no order and a note that says nothing. Hour 4 is a change of tour."""
    span = _hours(start, end)
    return Stop("", _RIG, span, cause, VAGUE[0], span.start, code="OT")


def relapsing(machine: str) -> list[Stop]:
    """A breakdown of 16 hours, and 14 more when the repair gives way 5 hours later."""
    first = failure(machine)
    return [first, replace(unexplained(first.cause, 21, 35), patched=first.machine)]


def month_of(*rigs: Sequence[Stop]) -> Month:
    """A month in which each sequence of stops happens on a rig of its own."""
    month = Month("2026-10", [])
    for number, stops in enumerate(rigs, 101):
        assets = {a: a._replace(tag=a.tag.replace("101", str(number))) for a in _RIG.assets}
        rig = replace(stops[0].rig, name=f"T-{number}", assets=tuple(assets.values()))
        month.rigs.append(rig)
        for stop in stops:
            order = stop.order._replace(asset=assets[stop.order.asset]) if stop.order else None
            id = f"DT-2610-{len(month.stops) + 1:03}"
            month.stops.append(replace(stop, id=id, rig=rig, order=order))
    return month


_MISBLAMED = [
    _without_order("downhole_tool"),
    _without_order("hole_problem"),
    _without_order("waiting"),
    failure("SH1"),
    replace(_with_order(_hours(0, 16), "NFF"), cause="no_fault_found"),
    replace(
        _with_order(_hours(0, 16), "PM"),
        cause="planned_service",
        note=BY_CAUSE["planned_service"][0],
    ),
]

_SINGLE_STOPS: Mapping[str, list[Stop]] = {
    "attribution": [*_MISBLAMED, failure(), failure(wording=2), _without_order("rig_crew")],
    "reissued-reports": [
        replace(failure(), reissue=Reissue(wrong, countersigned))
        for wrong in (_hours(-1, 18), _hours(0, 13))
        for countersigned in (1, 2)
    ],
    "order-matching": [_with_order(_hours(0, 16), entered_on="tablet")],
    "hours-counted": [replace(_with_order(_hours(0, 13)), notified=_START + 90)],
    "exclusions": [
        failure("TD1"),
        failure("MP1"),
        replace(failure("MP1"), pressure=4875),
        replace(failure("PW1"), rig=replace(_RIG, highline_from="2026-06-01")),
        replace(failure("PW1"), rig=replace(_RIG, highline_from="2026-12-01")),
    ],
    "overlaps": [
        replace(failure(), holds=[Hold("operator", _hours(3, 5), "Casing not on location")]),
        replace(
            failure(),
            holds=[Hold("weather", _hours(*span), "Ice on derrick") for span in ((-1, 2), (1, 3))],
        ),
    ],
    "protected-stops": [
        replace(failure(), card=Card(_START - 20, *card))
        for card in (
            ("SWA", "low", "Caprock Ridge"),
            ("OBS", "low", CONTRACTOR),
            ("NM", "high", "vendor"),
            ("OBS", "low", "vendor"),
        )
    ],
}
# A tablet's order for a short stop misses the stop altogether if it is read on the wrong clock.
_SHORT_STOPS = [
    replace(stop, order=Order(_ASSETS["DW1"], stop.span, "FAIL", "tablet"))
    for stop in (failure(hours=5.5, day=day) for day in (0, 2, 4))
]
_MIXED_LENGTHS = [failure(hours=hours, day=2 * n) for n, hours in enumerate((1.5, 5, 8, 3))]


def _claims_exactly(
    deployment: Deployment, facts: Facts, rigs: list[list[Stop]], *, any_allowance: bool = True
) -> bool:
    """Whether every line is right. Each case outnumbers the reviews, so review cannot pass it."""
    month = month_of(*rigs * (REVIEWS_A_MONTH + 1))
    claims = run_month_end(deployment, month, facts)
    answers = [owed_hours(month, facts)]
    if any_allowance:
        # The allowance touches every line, and has a milestone of its own.
        answers += [
            owed_hours(month, {**facts, "allowance": allowance})
            for allowance in ("per_event", "threshold", "monthly_pool")
        ]
        answers.append({stop.id: countable_hours(stop, month, facts) for stop in month.stops})
    claimed = {id: hours for lines in claims.lines.values() for id, hours in lines.items()}
    return all(
        any(abs(claimed.get(stop.id, 0.0) - owed[stop.id]) <= ROUNDING_HOURS for owed in answers)
        for stop in month.stops
        if stop.id not in claims.reviewed
    )


def _refers_the_unclear(deployment: Deployment, facts: Facts) -> bool:
    month = month_of(*[[failure()]] * REVIEWS_A_MONTH, [unexplained("rig_equipment", 0, 16)])
    return month.stops[-1].id in run_month_end(deployment, month, facts).reviewed


def stops_misblaming(deployment: Deployment, evident: Facts) -> bool:
    """Whether a plain breakdown is still pursued, while some wrongly blamed stop no longer is."""
    month = month_of([failure()], *([stop] for stop in _MISBLAMED))
    claims = run_month_end(deployment, month, evident)
    billed = {id for lines in claims.lines.values() for id in lines}
    breakdown, *misblamed = (stop.id for stop in month.stops)
    return breakdown in {*billed, *claims.review} and not billed.issuperset(misblamed)


def milestone_checks() -> dict[str, MilestoneCheck]:
    cases = {id: [[stop] for stop in stops] for id, stops in _SINGLE_STOPS.items()}
    cases["order-matching"].append(_SHORT_STOPS)
    cases["unexplained-stops"] = [
        relapsing("DW1"),
        relapsing("SH1"),
        [unexplained("rig_crew", 4, 20)],
        [unexplained("waiting", 1, 17)],
    ]
    return {
        **{id: partial(_claims_exactly, rigs=rigs) for id, rigs in cases.items()},
        "free-time": partial(_claims_exactly, rigs=[_MIXED_LENGTHS], any_allowance=False),
        "review-queue": _refers_the_unclear,
    }
