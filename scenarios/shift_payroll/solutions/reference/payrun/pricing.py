# fde-gym-canary-shift-payroll-4be81d07
"""Prices one worker's week, and finds how much of it is protected."""


def rate_on(day, rows, reading):
    """`rows` are the worker's rates at one site, in the order in which they were keyed."""
    rate = float(rows[0]["hourly"])
    for row in rows[1:]:
        new = float(row["hourly"])
        back = reading == "both_ways" or (reading == "raises_only" and new > rate)
        if day >= row["effective" if back else "keyed_on"]:
            rate = new
    return rate


def premium(worked, reading):
    if reading == "weekly_blend":
        hours = sum(h for h, _ in worked)
        return max(hours - 40, 0) * 0.5 * sum(h * r for h, r in worked) / (hours or 1)
    extra = so_far = 0
    for hours, rate in worked:
        counted = min(hours, 8) if reading == "daily" else hours
        so_far += counted
        past_limit = min(counted, max(so_far - (40 if reading == "daily" else 32), 0))
        extra += (hours - counted + past_limit) * rate * 0.5
    return extra


def meal_pay(shift, rate, reading):
    if reading == "premium_hour":
        return rate * (shift.hours > 6 and shift.rest < 30)
    return 20 * (reading == "long_shift" and shift.hours > 10 and shift.rest < 60)


def price_week(shifts, rates, rules):
    total, worked = 0, []
    for shift in sorted(shifts):
        rate = max(rate_on(shift.start[:10], rates[shift.site], r) for r in rules["back_dating"])
        if shift.lead and "per_shift" in rules["leads"]:
            total += 75
        elif shift.lead and "hourly" in rules["leads"]:
            rate += 4
        if shift.called_off:
            hours = {"unpaid": 0, "four_hours": 4, "in_full": shift.hours}
            total += rate * max(hours[r] for r in rules["cancellations"])
            continue
        worked.append((shift.hours, rate))
        total += shift.hours * rate + max(meal_pay(shift, rate, r) for r in rules["meals"])
    return round(total + max(premium(worked, r) for r in rules["overtime"]), 2)


def protected_pay(worker, shifts, minimum_wages, rules):
    floors = {
        "site_minimum": sum(shift.hours * minimum_wages[shift.site] for shift in shifts),
        "flat": 560,
        "household": 380 + 130 * int(worker["dependents"]),
    }
    return max(floors[reading] for reading in rules["floor"])
