"""The table that is read out on the morning call."""

from rigdesk.keywords import categorize
from rigdesk.reports import latest_revisions
from rigdesk.times import hours_within, parse, report_window

# Ray wants a phone call about anything longer.
FLAG_HOURS = 6


def morning_report(packet, day):
    window = report_window(day)
    rigs = {rig["rig"]: {"hours": 0.0, "events": []} for rig in packet["rigs"]}
    for event in latest_revisions(packet["reports"]):
        hours = hours_within(parse(event["start"]), parse(event["end"]), window)
        if not hours:
            continue
        entry = rigs[event["rig"]]
        entry["hours"] += hours
        entry["events"].append(
            {
                "event_id": event["event_id"],
                "hours": hours,
                "category": categorize(event["note"]),
                "note": event["note"],
            }
        )
    return {"day": day, "rigs": rigs}


def render(report):
    out = [f"Morning report, {report['day']}"]
    clear = []
    for rig, entry in sorted(report["rigs"].items()):
        if not entry["events"]:
            clear.append(rig)
            continue
        flag = "  ** CALL **" if entry["hours"] > FLAG_HOURS else ""
        out.append(f"{rig}: down {entry['hours']:g} h{flag}")
        for event in entry["events"]:
            out.append(f"    {event['hours']:5.2f} h  {event['category']:<9} {event['note']}")
    if clear:
        out.append("No downtime: " + ", ".join(clear))
    return "\n".join(out)
