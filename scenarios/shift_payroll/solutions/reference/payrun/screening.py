# fde-gym-canary-shift-payroll-4be81d07
"""Spends the desk's calls on the timesheets that are likeliest to be no-shows."""

from datetime import datetime

CALLS = 8
# In the history, only roster-filled shifts are voided NSH: mostly here, from Friday to Sunday.
RISKY_SITES = ("S2", "S5")


def risk(entry):
    weekend = datetime.fromisoformat(entry["clock_in"]).weekday() >= 4
    return (0.28 if entry["site_id"] in RISKY_SITES else 0.02) * (2.7 if weekend else 0.25)


def voids_from_calls(new_entries, desk):
    doubtful = [entry for entry in new_entries if entry["capture"] == "roster"]
    return [
        {
            "entry_id": f"desk:{entry['entry_id']}",
            "kind": "VOID",
            "ref": entry["entry_id"],
            "worker_id": entry["worker_id"],
            "code": "NSH",
        }
        for entry in sorted(doubtful, key=risk, reverse=True)[:CALLS]
        if desk.no_show(entry["entry_id"])
    ]
