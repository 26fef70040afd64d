# fde-gym-canary-drilling-credits-7c1e94b2
"""Claim nothing, and send every event to the accountant, the longest first."""

from rigdesk.reports import duration, latest_revisions


def build_claims(packet):
    events = sorted(latest_revisions(packet["reports"]), key=duration, reverse=True)
    return {"claims": {}, "review": [event["event_id"] for event in events]}
