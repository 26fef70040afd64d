"""Timesheets that the desk phones a site about."""

from payrun.hours import shift_hours

SUSPICIOUS_HOURS = 12.75
CALLS = 8


def confirmed(shifts, desk):
    """The shifts, less any very long one that the site says was a no-show."""
    long_ones = [shift for shift in shifts if shift_hours(shift) > SUSPICIOUS_HOURS]
    dropped = set()
    for shift in long_ones[:CALLS]:
        try:
            if desk.no_show(shift["entry_id"]):
                dropped.add(shift["entry_id"])
        except LookupError:
            pass
    return [shift for shift in shifts if shift["entry_id"] not in dropped]
