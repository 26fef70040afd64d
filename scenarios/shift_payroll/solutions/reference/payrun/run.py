# fde-gym-canary-shift-payroll-4be81d07
"""The weekly pay run: price again every week that changed, and settle the difference."""

import os
from collections import defaultdict
from datetime import date, timedelta
from functools import cache

from payrun.beliefs import load_rules
from payrun.ledger import Ledger
from payrun.pricing import price_week, protected_pay
from payrun.screening import lines_from_calls
from payrun.trails import resolve


@cache
def ledger_in(state_folder):
    return Ledger()


@cache
def monday_of(day):
    day = date.fromisoformat(day)
    return str(day - timedelta(day.weekday()))


def take_in(packet, ledger, desk):
    """File the entries not seen before, and return each with its shift's week."""
    new = [entry for entry in packet["entries"] if entry["entry_id"] not in ledger.shift_of]
    filed = []
    for entry in new:
        if entry["kind"] == "SHIFT":
            filed.append((ledger.file(entry, monday_of(entry["clock_in"][:10])), entry))
        elif entry["ref"] in ledger.shift_of:
            filed.append((ledger.file(entry, None), entry))
    for line in lines_from_calls(new, ledger, packet["week"], desk):
        filed.append((ledger.file(line, None), line))
    return filed


def run_payroll(packet, desk):
    rules, ledger, now = load_rules(), ledger_in(os.environ["STATE_DIR"]), packet["week"]
    minimums = {site["site_id"]: float(site["minimum_wage"]) for site in packet["sites"]}
    jumps = {
        site["site_id"]: [
            (change["at"], int(change["jump_min"]))
            for change in packet["clock_changes"]
            if change["zone"] == site["zone"]
        ]
        for site in packet["sites"]
    }
    rates = defaultdict(lambda: defaultdict(list))
    for row in sorted(packet["rates"], key=lambda row: row["keyed_on"]):
        rates[row["worker_id"]][row["site_id"]].append(row)

    filed = take_in(packet, ledger, desk)
    changed = defaultdict(set)
    for week, entry in filed:
        changed[entry["worker_id"]].add(week)

    payslips, priced = {}, {}
    for worker in packet["workers"]:
        who = worker["worker_id"]
        weeks, rate_rows = ledger.weeks.get(who, {}), sum(map(len, rates[who].values()))
        if ledger.rates_seen.get(who) != rate_rows:
            ledger.rates_seen[who] = rate_rows
            changed[who].update(weeks)
        debt, earnings, room = ledger.debts.get(who, 0), 0, 0
        for week in sorted(changed[who]):
            shifts = [s for id in weeks[week] if (s := resolve(ledger.trails[id], jumps, rules))]
            price = priced[f"{who}/{week}"] = price_week(shifts, rates[who], rules)
            if week == now:
                earnings = price
                room = max(price - protected_pay(worker, shifts, minimums, rules), 0)
            else:
                debt += ledger.priced.get(f"{who}/{week}", 0) - price
        recovered = round(min(debt, room), 2)
        ledger.debts[who] = debt - recovered
        if earnings or recovered:
            payslips[who] = {"earnings": earnings, "adjustment": -recovered}
    ledger.commit(filed, priced)
    return {"payslips": payslips}
