"""Change tickets, as the ticket desk exports them."""

import re

ID = re.compile(r"CHG-\d{8}")
KINDS = ("feature", "fix", "security")
REQUIRED = ("id", "service", "summary", "author", "commit", "tag", "digest")


def objections(ticket):
    """Why the ticket itself says that it cannot go."""
    found = []
    if ticket["cab"] != "approved":
        found.append("waiting for the change board")
    # The author ticks this box when filing. Nothing updates it afterwards.
    if ticket["in_freeze"]:
        found.append("filed during a freeze")
    return found


def is_ready(ticket):
    return not objections(ticket)


def lint(ticket):
    """Mistakes in the form, for the nagging e-mail."""
    mistakes = [f"{field} is empty" for field in REQUIRED if not ticket.get(field)]
    if ticket.get("id") and not ID.fullmatch(ticket["id"]):
        mistakes.append("id is malformed")
    if ticket.get("kind") not in KINDS:
        mistakes.append("kind is unknown")
    if ticket.get("needs") and ticket["needs"] == ticket.get("id"):
        mistakes.append("it needs itself")
    return mistakes


def by_id(packet):
    return {ticket["id"]: ticket for ticket in packet["tickets"]}
