"""The month-end downtime claim to Tolliver."""

from rigdesk.keywords import RIG, categorize
from rigdesk.reports import by_rig, duration, latest_revisions

# From the 2022 contract. TODO: check against the renewal.
FREE_HOURS = 2.0


def build_claims(packet):
    events = by_rig(latest_revisions(packet["reports"]))
    claims = {}
    for rig in packet["rigs"]:
        lines = [_line(event) for event in events[rig["rig"]] if categorize(event["note"]) == RIG]
        claims[rig["rig"]] = [line for line in lines if line["hours"] > 0]
    return {"claims": claims, "review": []}


def _line(event):
    return {"event_id": event["event_id"], "hours": round(duration(event) - FREE_HOURS, 2)}
