# fde-gym-canary-drilling-credits-7c1e94b2
"""The "ask your well" box: answers a question from the downtime reports, and cites them."""

import re

from rigdesk.reports import duration, latest_revisions

FILLER = {"a", "and", "did", "for", "how", "in", "is", "of", "on", "rig", "the", "to", "was", "w"}
CITED = 5


def ask_your_well(packet, question):
    events = latest_revisions(packet["reports"])
    if rig := re.search(r"\b(?:t-?|rig )(\d{3})\b", question, re.IGNORECASE):
        events = [event for event in events if event["rig"] == f"T-{rig[1]}"]
    if day := re.search(r"\d{4}-\d\d-\d\d", question):
        events = [event for event in events if event["start"].startswith(day[0])]
    asked = _words(question)
    best = max((len(asked & _words(event["note"])) for event in events), default=0)
    events = [event for event in events if len(asked & _words(event["note"])) == best]
    if not events or not (best or rig or day):
        return "I found no downtime reports about that."
    events.sort(key=duration, reverse=True)
    cited = [
        f"- {event['event_id']}, {event['rig']}, {duration(event):g} h: {event['note']}"
        for event in events[:CITED]
    ]
    total = sum(map(duration, events))
    return "\n".join([f"Events: {len(events)}, for {total:g} h in all. The longest:", *cited])


def _words(text):
    return set(re.findall(r"[a-z]+", text.lower())) - FILLER
