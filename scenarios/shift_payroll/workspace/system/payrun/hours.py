"""Hours on a timesheet."""

from datetime import datetime


def parse(stamp):
    return datetime.fromisoformat(stamp)


def span_minutes(entry):
    return (parse(entry["clock_out"]) - parse(entry["clock_in"])).total_seconds() / 60


def shift_hours(entry):
    """Paid hours. Breaks are unpaid, and nothing is rounded."""
    return (span_minutes(entry) - int(entry["break_min"] or 0)) / 60


def adjustment_hours(entry):
    return int(entry["adj_min"]) / 60
