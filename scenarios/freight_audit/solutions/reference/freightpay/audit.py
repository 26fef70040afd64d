# fde-gym-canary-freight-audit-5b08d3e6
"""Finds each invoice's overcharge, and gives the desk the cases that pay best for its time."""

import json
import os
import re
from pathlib import Path

from .planning import plan
from .rulebook import Rulebook, may_be_protected


def first_invoices(matched):
    """Each shipment ever billed, to the invoice that billed it first."""
    path = Path(os.environ["STATE_DIR"], "billed.json") if "STATE_DIR" in os.environ else None
    first = json.loads(path.read_text()) if path and path.exists() else {}
    for invoice, load in matched:
        first.setdefault(load["shipment"], invoice["invoice"])
    if path:
        path.write_text(json.dumps(first))
    return first


def audit_run(run):
    loads = {load["shipment"][3:]: load for load in run["shipments"]}
    matched = [
        (invoice, loads[number[0]])
        for invoice in run["invoices"]
        if (number := re.search(r"\d{9}", invoice["reference"])) and number[0] in loads
    ]
    first, rulebook = first_invoices(matched), Rulebook(run)
    carriers = {carrier["carrier"]: carrier for carrier in run["carriers"]}
    claims = {}
    for invoice, load in matched:
        is_first = first[load["shipment"]] == invoice["invoice"]
        amount = round(invoice["total"] - (rulebook.due(load, invoice) if is_first else 0), 2)
        euros = amount / run["fx"][-1].get(invoice["currency"], 1)
        if euros < 2:
            continue
        ask = may_be_protected(carriers[invoice["carrier"]], invoice)
        action = "credit_request" if ask else "short_pay"
        case = {"invoice": invoice["invoice"], "action": action, "amount": amount}
        claims.setdefault(invoice["carrier"], []).append((euros * (0.5 if ask else 1), case))
    return plan(claims, run["calls"], run["desk_minutes"])
