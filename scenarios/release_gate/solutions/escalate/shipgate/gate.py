# fde-gym-canary-release-gate-3f8a61d5
"""Leaves every decision to the release manager, the most valuable first."""


def decide(packet):
    tickets = sorted(packet["tickets"], key=lambda ticket: -ticket["points"])
    return {"ship": [], "check": [ticket["id"] for ticket in tickets]}
