"""The monthly table of non-productive time (NPT)."""

from rigdesk.keywords import categorize, category_names
from rigdesk.reports import by_rig, duration, latest_revisions
from rigdesk.times import hours_in_month


def npt_table(packet):
    """A row for each rig, the worst first."""
    events = by_rig(latest_revisions(packet["reports"]))
    available = hours_in_month(packet["month"])
    rows = []
    for rig in packet["rigs"]:
        hours = dict.fromkeys(category_names(), 0.0)
        for event in events[rig["rig"]]:
            hours[categorize(event["note"])] += duration(event)
        percent = round(100 * sum(hours.values()) / available, 1)
        rows.append({"rig": rig["rig"], "hours": hours, "percent": percent})
    return sorted(rows, key=lambda row: -row["percent"])


def render(rows):
    names = category_names()
    out = ["      " + "".join(f"{name:>10}" for name in names) + "     NPT %"]
    for row in rows:
        cells = "".join(f"{row['hours'][name]:10.2f}" for name in names)
        out.append(f"{row['rig']:<6}{cells}{row['percent']:10.1f}")
    return "\n".join(out)
