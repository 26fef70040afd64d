# fde-gym-canary-release-gate-3f8a61d5
"""Release notes for a train, with a risk score for each change."""

from .gate import decide

HEADINGS = {"feature": "New", "fix": "Fixed", "security": "Security"}


def risk(ticket, service):
    """From 0 to 100."""
    score = 10 + service["replicas"] + 30 * ticket["migration"] + 15 * bool(ticket["needs"])
    return min(100, score // 2 if ticket["exposure"] == "dark" else score)


def release_notes(packet):
    going = set(decide(packet)["ship"])
    services = {row["service"]: row for row in packet["services"]}
    lines = [f"# Release {packet['train']['id']}"]
    for kind, heading in HEADINGS.items():
        entries = [
            f"- {t['service']}: {t['summary']} (risk {risk(t, services[t['service']])})"
            for t in packet["tickets"]
            if t["id"] in going and t["kind"] == kind
        ]
        if entries:
            lines += ["", f"## {heading}", *entries]
    return "\n".join(lines)
