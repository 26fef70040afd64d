# fde-gym-canary-shift-payroll-4be81d07
"""What a worker has earned, going by all that is known at a pay run."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime

from fde_gym.world import Facts

from .records import CLOCK_CHANGES, RateChange, Shift, Worker


@dataclass(frozen=True)
class Standing:
    """A shift once its corrections are applied."""

    shift: Shift
    hours: float
    break_minutes: int
    cancelled: bool = False
    """The client called it off, so its hours are those that had been booked."""


def standing(shift: Shift, run: int, facts: Facts) -> Standing | None:
    """None if the shift has not been reported yet, or was voided and earns nothing."""
    sheet = shift.entries[0]
    if sheet.run > run:
        return None
    version, extra, cancelled = sheet, 0, False
    if len(shift.entries) > 1:
        known = [entry for entry in shift.entries[1:] if entry.run <= run]
        struck = {entry.ref for entry in known if entry.kind == "VOID"}
        cancelled = any(entry.code == "CXL" for entry in known)
        if not cancelled and (sheet.id in struck or (struck and facts["voids"] == "whole_shift")):
            return None
        for entry in known:
            if entry.id in struck or entry.ref in struck:
                struck.add(entry.id)
            elif entry.kind == "FIX":
                version = entry
            elif entry.kind == "ADJ":
                extra = entry.minutes + (extra if facts["adjustments"] == "added" else 0)
    minutes = _elapsed(shift, version.end or shift.start) - version.break_minutes + extra
    if shift.at_kiosk:
        minutes += {"gowning": 45, "paid_break": version.break_minutes}.get(facts["kiosks"], 0)
    return Standing(shift, minutes / 60, version.break_minutes, cancelled)


def _elapsed(shift: Shift, end: datetime) -> float:
    minutes = (end - shift.start).total_seconds() / 60
    for moment, jump in CLOCK_CHANGES:
        if shift.start < moment <= end and shift.site.changes_clocks:
            minutes -= jump
    return minutes


def hourly_rate(shift: Shift, change: RateChange | None, facts: Facts) -> float:
    usual = shift.worker.rates[shift.site]
    if change is None or change.site is not shift.site:
        return usual
    rule = facts["back_dating"]
    reaches_back = rule == "both_ways" or (rule == "raises_only" and change.hourly > usual)
    begins = change.effective if reaches_back else change.keyed
    return change.hourly if shift.start.date() >= begins else usual


def weeks_pay(shifts: Sequence[Standing], change: RateChange | None, facts: Facts) -> float:
    """One worker's pay for one week's shifts, which come in order of start."""
    pay, worked = 0.0, []
    for one in shifts:
        rate = hourly_rate(one.shift, change, facts)
        if one.shift.as_lead:
            rate += 4 * (facts["leads"] == "hourly")
            pay += 75 * (facts["leads"] == "per_shift")
        if one.cancelled:
            owed = {"unpaid": 0, "four_hours": 4, "in_full": one.hours}[facts["cancellations"]]
            pay += owed * rate
        else:
            pay += one.hours * rate + _meal_pay(one, rate, facts["meals"])
            worked.append((one.hours, rate))
    return pay + _overtime_premium(worked, facts["overtime"])


def _meal_pay(one: Standing, rate: float, rule: str) -> float:
    if rule == "premium_hour" and one.hours > 6 and one.break_minutes < 30:
        return rate
    if rule == "long_shift" and one.hours > 10 and one.break_minutes < 60:
        return 20.0
    return 0.0


def _overtime_premium(worked: list[tuple[float, float]], rule: str) -> float:
    total = sum(hours for hours, _ in worked)
    if rule == "weekly_blend":
        straight = sum(hours * rate for hours, rate in worked)
        return (total - 40) * straight / total / 2 if total > 40 else 0.0
    longest, left = (8.0, 40.0) if rule == "daily" else (24.0, 32.0)
    premium = 0.0
    for hours, rate in worked:
        plain = min(hours, longest, left)
        left -= plain
        premium += (hours - plain) * rate / 2
    return premium


def wage_floor(worker: Worker, this_week: Iterable[Standing], facts: Facts) -> float:
    """The pay below which nothing may be clawed back."""
    if facts["floor"] == "site_minimum":
        return sum(one.hours * one.shift.site.minimum_wage for one in this_week)
    return 560.0 if facts["floor"] == "flat" else 380.0 + 130 * worker.dependents
