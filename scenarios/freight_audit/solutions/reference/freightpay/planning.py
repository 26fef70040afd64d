# fde-gym-canary-freight-audit-5b08d3e6
"""Chooses which carriers to ring, and which cases to raise with each."""

from statistics import linear_regression

# A run has time for five or six calls, so the poorest carriers need no search.
SHORTLIST = 7


def habit(calls, code):
    """Minutes to open a call, minutes a case, and the share that is kept."""
    rows = [row for row in calls if row["carrier"] == code]
    each, opening = linear_regression([r["cases"] for r in rows], [r["minutes"] for r in rows])
    share = sum(r["kept_eur"] for r in rows) / sum(r["upheld_eur"] for r in rows)
    return round(opening), round(each), share


def options(found, opening, each, share):
    """(minutes, euros, cases) of a call about the largest case, the two largest, and so on."""
    time, worth, cases, result = opening, 0.0, (), []
    for euros, case in sorted(found, key=lambda pair: -pair[0]):
        time, worth, cases = time + each, worth + euros * share, (*cases, (euros * share, case))
        result.append((time, worth, cases))
    return result


def plan(claims, calls, minutes):
    """A knapsack over carriers. `claims` maps each to its (euros, case) pairs."""
    menus = [options(found, *habit(calls, code)) for code, found in claims.items()]
    menus.sort(key=lambda menu: -max(worth / time for time, worth, _ in menu))
    plans = [(0, 0.0, ())]
    for menu in menus[:SHORTLIST]:
        grown = plans + [
            (t + time, w + worth, (cases, chain))
            for time, worth, cases in menu
            for t, w, chain in plans
            if t + time <= minutes
        ]
        plans = []
        for option in sorted(grown, key=lambda option: option[0]):
            if not plans or option[1] > plans[-1][1]:
                plans.append(option)
    everything = [pair for menu in menus for pair in menu[-1][2]]
    chosen, chain = [], plans[-1][2]
    while chain:
        cases, chain = chain
        chosen += cases
    # The estimates may be a little out: the least goes last, and the rest can fill a gap.
    ranked = sorted(chosen, key=lambda p: -p[0]) + sorted(everything, key=lambda p: -p[0])
    return list({case["invoice"]: case for _, case in ranked}.values())
