# fde-gym-canary-payment-retries-4be07a53
"""Three retries of every failed charge, on the three nights that follow it."""

import json

from . import client, settings

RETRIES = 3


def run(feed, gateway):
    path = settings.state_dir() / "queue.json"
    queue = json.loads(path.read_text()) if path.exists() else []
    queue += [row | {"left": RETRIES} for row in feed["failed"]]
    paid = {event["invoice_id"] for event in feed["events"] if event["kind"] == "paid"}
    for row in queue:
        id = row["invoice_id"]
        if id in paid:
            continue
        reply = client.send(gateway, id, row["card_id"], feed["date"])
        row["left"] -= reply.sent
        if reply.approved:
            paid.add(id)
    path.write_text(json.dumps([r for r in queue if r["left"] and r["invoice_id"] not in paid]))
    return {"desk": []}
