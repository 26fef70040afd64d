# fde-gym-canary-shift-payroll-4be81d07
"""Reduces a timesheet and its corrections to the shift that stands."""

from collections import namedtuple
from datetime import datetime

Worked = namedtuple("Worked", "start site hours rest called_off lead")


def resolve(trail, jumps, rules):
    """The shift as it stands, or None. `jumps` lists each site's clock changes."""
    sheet = trail[0]
    voids = {entry["ref"]: entry["code"] for entry in trail if entry["kind"] == "VOID"}
    called_off = voids.get(sheet["entry_id"]) == "CXL"
    if called_off:
        voids = {}
    if sheet["entry_id"] in voids or (voids and "cascade" not in rules["voids"]):
        return None
    alive = {sheet["entry_id"]}
    times, extras = sheet, []
    for entry in trail[1:]:
        if entry["ref"] in alive and entry["entry_id"] not in voids:
            alive.add(entry["entry_id"])
            if entry["kind"] == "FIX":
                times = entry
            elif entry["kind"] == "ADJ":
                extras.append(int(entry["adj_min"]))
    start, end, rest = times["clock_in"], times["clock_out"], int(times["break_min"])
    minutes = (datetime.fromisoformat(end) - datetime.fromisoformat(start)).total_seconds() / 60
    for at, jump in jumps[sheet["site_id"]]:
        if start < at <= end:
            minutes -= jump
    if extras:
        minutes += max(sum(extras) if r == "added" else extras[-1] for r in rules["adjustments"])
    if sheet["capture"] == "kiosk":
        minutes += max({"gowning": 45, "paid_break": rest}.get(r, 0) for r in rules["kiosks"])
    lead = sheet["code"] == "LH"
    return Worked(start, sheet["site_id"], (minutes - rest) / 60, rest, called_off, lead)
