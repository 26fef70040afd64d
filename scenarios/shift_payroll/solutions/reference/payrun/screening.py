# fde-gym-canary-shift-payroll-4be81d07
"""Spends the desk's calls on the timesheets that are likeliest to be no-shows.

In the history, only roster-filled shifts are voided NSH, mostly in a worker's bad patch of some
weeks. Who is in one has to be tracked live, from punches, voids and the desk's answers.
"""

from datetime import date
from functools import cache

CALLS = 8
RISKY_SITES = ("S2", "S5")
BEGINS, ENDS, ABSENCE, UNPUNCHED = 0.018, 0.14, 0.4, 0.2
WEEKS_REMEMBERED = 6


@cache
def day_of(stamp):
    return date.fromisoformat(stamp[:10])


def usual_risk(sheet):
    weekend = day_of(sheet["clock_in"]).weekday() >= 4
    return (0.09 if sheet["site_id"] in RISKY_SITES else 0.02) * (2.7 if weekend else 0.25)


def evidence(trail, age):
    """How many times likelier this trail is in a bad patch than outside one."""
    if trail[0]["capture"] != "roster":
        return 1 - ABSENCE
    codes, risk = {entry["code"] for entry in trail}, usual_risk(trail[0])
    if "NSH" in codes:
        return 1 - ABSENCE + ABSENCE / (UNPUNCHED * risk)
    unreported = 0 if codes & {"CXL", "PRESENT"} else max(1 - age / 3, 0)
    return 1 - ABSENCE + ABSENCE * unreported / UNPUNCHED


def in_bad_patch(worker, ledger, now):
    chance = BEGINS / (BEGINS + ENDS)
    for week, roots in sorted(ledger.weeks[worker].items())[-WEEKS_REMEMBERED:]:
        chance = chance * (1 - ENDS) + (1 - chance) * BEGINS
        odds, age = chance / (1 - chance), (day_of(now) - day_of(week)).days // 7
        for root in roots:
            odds *= evidence(ledger.trails[root], age)
        chance = odds / (1 + odds)
    return chance


def lines_from_calls(new_entries, ledger, now, desk):
    """Yields a line for each answer. The caller files it, and so it informs the next call."""
    doubtful = [entry for entry in new_entries if entry["capture"] == "roster"]
    patch = {who: in_bad_patch(who, ledger, now) for who in {e["worker_id"] for e in doubtful}}
    absent = ABSENCE / (ABSENCE + (1 - ABSENCE) * UNPUNCHED)

    def risk(sheet):
        slipping = patch[sheet["worker_id"]] * absent
        return slipping + (1 - slipping) * usual_risk(sheet)

    for _ in range(min(CALLS, len(doubtful))):
        sheet = max(doubtful, key=risk)
        doubtful.remove(sheet)
        ref, who = sheet["entry_id"], sheet["worker_id"]
        kind, code = ("VOID", "NSH") if desk.no_show(ref) else ("NOTE", "PRESENT")
        yield {"entry_id": f"desk:{ref}", "kind": kind, "ref": ref, "worker_id": who, "code": code}
        patch[who] = in_bad_patch(who, ledger, now)
