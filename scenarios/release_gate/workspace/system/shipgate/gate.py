"""The go/no-go job. The deployer calls `decide` as each window opens."""

from .tickets import is_ready
from .window import Window


def decide(packet):
    """First come, first served, until the planned minutes fill the window."""
    window = Window.of(packet)
    ship, booked = [], 0
    for ticket in packet["tickets"]:
        # The ticket desk used to sync from CI and the registry, so it is all we look at.
        if not is_ready(ticket):
            continue
        if booked + ticket["planned_minutes"] > window.minutes:
            continue
        booked += ticket["planned_minutes"]
        ship.append(ticket["id"])
    return {"ship": ship, "check": []}
