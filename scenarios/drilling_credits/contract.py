# fde-gym-canary-drilling-credits-7c1e94b2
"""What the contractor really owes for each stop, under the facts of an episode."""

from collections import defaultdict

from fde_gym.world import Facts

from .records import CONTRACTOR, CONTRACTOR_CAUSES, HOUR, Month, Stop

FREE_PER_EVENT = 2.0
FREE_PER_MONTH = 10.0
THRESHOLD = 5.0
PUMP_LIMIT_PSI = 4200


def is_safety_stop(stop: Stop, facts: Facts) -> bool:
    if stop.cause == "stand_down":
        return True
    if stop.card is None:
        return False
    return {
        "stop_work": stop.card.kind == "SWA",
        "crew_raised": stop.card.raised_by == CONTRACTOR,
        "high_potential": stop.card.potential == "high",
    }[facts["safety_stop"]]


def is_carved_out(stop: Stop, month: Month, facts: Facts) -> bool:
    kind = stop.machine.kind if stop.machine else None
    on_grid = "" < stop.rig.highline_from <= f"{month.name}-01"
    return {
        "rates_only": False,
        "top_drives": kind == "top_drive",
        "hard_run_pumps": kind == "mud_pump" and stop.pressure > PUMP_LIMIT_PSI,
        "grid_power": kind == "power" and on_grid,
    }[facts["side_letter"]]


def countable_hours(stop: Stop, month: Month, facts: Facts) -> float:
    """The stop's hours before the repair allowance."""
    if stop.cause not in CONTRACTOR_CAUSES:
        return 0.0
    if is_safety_stop(stop, facts) or is_carved_out(stop, month, facts):
        return 0.0
    if facts["holds"] == "operator_voids" and any(h.kind == "operator" for h in stop.holds):
        return 0.0
    start, end = stop.span
    if facts["clock"] == "from_notice":
        start = end if stop.notified is None else stop.notified
    if facts["clock"] == "until_repaired" and stop.order:
        end = stop.order.span.end
    minutes = set(range(start, end))
    if facts["holds"] == "weather_deducted":
        minutes.difference_update(*(range(*h.span) for h in stop.holds if h.kind == "weather"))
    return len(minutes) / HOUR


def owed_hours(month: Month, facts: Facts) -> dict[str, float]:
    """The most that each stop's line may claim, by the stop's id."""
    owed = {}
    pool: dict[str, float] = defaultdict(lambda: FREE_PER_MONTH)
    for stop in month.stops:
        hours = countable_hours(stop, month, facts)
        if facts["allowance"] == "per_event":
            free = min(hours, FREE_PER_EVENT)
        elif facts["allowance"] == "threshold":
            free = hours if hours <= THRESHOLD else 0.0
        else:
            free = min(hours, pool[stop.rig.name])
            pool[stop.rig.name] -= free
        owed[stop.id] = hours - free
    return owed
