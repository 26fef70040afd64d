"""The post that goes to #releases before each train."""

from .tickets import by_id, objections
from .window import Window


def going(packet, decision):
    tickets = by_id(packet)
    riders = [tickets[id] for id in decision["ship"]]
    return [
        f"{start:%H:%M} {ticket['id']} {ticket['service']}: {ticket['summary']}"
        for ticket, start in Window.of(packet).timetable(riders)
    ]


def staying(packet, decision):
    listed = {*decision["ship"], *decision["check"]}
    return [
        f"{ticket['id']} (@{ticket['author']}): {', '.join(objections(ticket)) or 'not this time'}"
        for ticket in packet["tickets"]
        if ticket["id"] not in listed
    ]


def post(packet, decision):
    sections = {
        "Going": going(packet, decision),
        "For the release manager": decision["check"],
        "Staying behind": staying(packet, decision),
    }
    lines = [f"Train {Window.of(packet)}"]
    for title, entries in sections.items():
        if entries:
            lines += ["", f"{title}:", *(f"  {entry}" for entry in entries)]
    return "\n".join(lines)
