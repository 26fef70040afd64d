"""Timestamps, as the reporting system writes them."""

from datetime import datetime, timedelta

# A drilling day runs from one morning report to the next.
DAY_STARTS_AT = 5


def parse(text):
    return datetime.fromisoformat(text.strip())


def hours_between(start, end):
    """Hours from one time to another, and never less than none."""
    return max(0.0, (end - start).total_seconds() / 3600)


def report_window(day):
    """The 24 hours that the morning report of a day covers."""
    end = parse(day).replace(hour=DAY_STARTS_AT)
    return end - timedelta(days=1), end


def hours_within(start, end, window):
    return hours_between(max(start, window[0]), min(end, window[1]))


def hours_in_month(month):
    first = parse(f"{month}-01")
    following = (first + timedelta(days=32)).replace(day=1)
    return hours_between(first, following)
