"""The customer's working week: Monday to Friday, 09:00 to 17:00. No wall clock enters it."""

from datetime import date, datetime, time, timedelta

OPENS = time(9)
CLOSES = time(17)

# Spelt out, because strftime follows the locale and observations must not.
WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")


def opening(day: date) -> datetime:
    return datetime.combine(day, OPENS)


def closing(day: date) -> datetime:
    return datetime.combine(day, CLOSES)


def after_working_hours(moment: datetime, hours: float) -> datetime:
    """The moment at which that many working hours have passed."""
    left = timedelta(hours=hours)
    day = moment.date()
    while True:
        begins = max(moment, opening(day))
        available = closing(day) - begins
        if day.weekday() < 5 and available > timedelta(0):
            if left <= available:
                return begins + left
            left -= available
        day += timedelta(days=1)


def describe(moment: datetime) -> str:
    return f"{WEEKDAYS[moment.weekday()]} {moment.isoformat(' ', 'minutes')}"
