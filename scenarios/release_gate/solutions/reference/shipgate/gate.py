# fde-gym-canary-release-gate-3f8a61d5
"""Decides which releases ride a train, from all the sources and not the ticket alone."""

from .audit import Audit, open_readings
from .loading import expected_minutes, expected_points, load

# A doubtful release that earns less than this a minute would push a better one off the train.
WORTH_A_CHECK = 0.8


def decide(packet):
    readings = open_readings()
    audit = Audit(packet, readings)
    tickets = {
        t["id"]: t | {"points": expected_points(t, readings["commitments"])}
        for t in packet["tickets"]
    }
    verdicts = {id: audit.verdict(ticket) for id, ticket in tickets.items()}
    minutes = {
        id: expected_minutes(t, audit.service(t), readings["pools"]) for id, t in tickets.items()
    }
    cleared = {id: t for id, t in tickets.items() if verdicts[id] == "go"}
    doubtful = [
        id
        for id, t in tickets.items()
        if verdicts[id] == "unsure"
        and not t["needs"]
        and t["points"] >= WORTH_A_CHECK * minutes[id]
    ]
    return {
        "ship": load(cleared, minutes, packet["train"]["minutes"]),
        "check": sorted(doubtful, key=lambda id: -tickets[id]["points"]),
    }
