"""Gross pay for one worker."""

from collections import defaultdict

from payrun.hours import adjustment_hours, shift_hours

# From the 2021 handbook, when nobody worked at more than one site.
OVERTIME_AFTER = 40
OVERTIME_PREMIUM = 0.5


def hours_by_site(shifts):
    hours = defaultdict(float)
    for shift in shifts:
        hours[shift["site_id"]] += shift_hours(shift)
    return dict(hours)


def earnings(worker_id, shifts, card):
    total = 0.0
    for site_id, hours in hours_by_site(shifts).items():
        overtime = max(hours - OVERTIME_AFTER, 0)
        total += (hours + overtime * OVERTIME_PREMIUM) * card.rate(worker_id, site_id)
    return round(total, 2)


def top_ups(adjustments, card):
    """Extra minutes only. Deductions were switched off after the state's letter."""
    amounts = (adjustment_hours(entry) * card.for_entry(entry) for entry in adjustments)
    return round(sum(amount for amount in amounts if amount > 0), 2)
