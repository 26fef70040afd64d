"""The e-mails that chase authors on the morning of a train."""

from collections import defaultdict

from .tickets import lint, objections
from .window import Window

DOMAIN = "tessellate.example"


def to_chase(packet):
    """What each author still has to do."""
    chores = defaultdict(list)
    for ticket in packet["tickets"]:
        for chore in [*lint(ticket), *objections(ticket)]:
            chores[ticket["author"]].append(f"{ticket['id']}: {chore}")
    return chores


def emails(packet):
    window = Window.of(packet)
    return [
        {
            "to": f"{author}@{DOMAIN}",
            "subject": f"You may miss train {window}",
            "body": "\n".join(chores),
        }
        for author, chores in sorted(to_chase(packet).items())
    ]
