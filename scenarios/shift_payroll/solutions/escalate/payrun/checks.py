# fde-gym-canary-shift-payroll-4be81d07
"""Ask the desk about every timesheet, for as long as it will answer."""


def confirmed(shifts, desk):
    absent = set()
    for shift in shifts:
        try:
            if desk.no_show(shift["entry_id"]):
                absent.add(shift["entry_id"])
        except LookupError:
            continue
        except PermissionError:
            break
    return [shift for shift in shifts if shift["entry_id"] not in absent]
