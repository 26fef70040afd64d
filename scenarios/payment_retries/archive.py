# fde-gym-canary-payment-retries-4be07a53
"""The exports under data/. They show what the gateway said, and never what was kept or fined."""

import random
from datetime import timedelta

from fde_gym.world import Facts, csv_text

from . import issuers
from .books import ALWAYS_FINAL
from .invoices import NO_REPLY, Invoice

Row = dict[str, object]


def _planned(invoice: Invoice, chance: random.Random) -> list[tuple[int, str, str]]:
    """The job's one retry, then the days on which an agent pressed the console's button."""
    plan = [] if invoice.code in ALWAYS_FINAL else [(1, invoice.card, "job")]
    if invoice.event is None and not invoice.taken:
        for age in sorted(chance.sample(range(2, 22), 3)):
            backup = invoice.backup and chance.random() < 0.15
            if backup or invoice.code not in ALWAYS_FINAL:
                plan.append((age, invoice.backup if backup else invoice.card, "console"))
    return plan


def _timeout(invoice: Invoice, key: str, age: int, taken: bool, evident: Facts) -> Row:
    day = invoice.failed_on + timedelta(age)
    seen = day + timedelta(issuers.days_unseen(invoice, day, evident))
    return {
        "key": key,
        "invoice_id": invoice.id,
        "sent_on": day,
        "in_bank_deposit": "Y" if taken else "N",
        "first_found_on": seen if taken else "",
    }


def exports(invoices: list[Invoice], chance: random.Random, evident: Facts) -> dict[str, str]:
    retries: list[Row] = []
    timeouts = [_timeout(i, i.key, 0, i.taken, evident) for i in invoices if i.code == NO_REPLY]
    for invoice in invoices:
        for age, card, source in _planned(invoice, chance):
            day, key = invoice.failed_on + timedelta(age), f"{source}-{invoice.id}-{age}"
            approved = issuers.approves(invoice, card, day, evident)
            code = "00" if approved else issuers.decline_code(invoice, card)
            if issuers.times_out(invoice, card, day):
                code = NO_REPLY
                timeouts.append(_timeout(invoice, key, age, approved, evident))
            row: Row = {"key": key, "invoice_id": invoice.id, "card_id": card, "sent_on": day}
            # The console's export passes through a spreadsheet, which eats leading zeros.
            row |= {"source": source, "code": code.removeprefix("0") if age > 1 else code}
            retries += [row] * (2 if chance.random() < 0.02 else 1)
            if approved:
                break
    events = [
        {
            "invoice_id": i.id,
            "on": i.failed_on + timedelta(i.event.after_days),
            "kind": i.event.kind,
            "detail": i.event.detail,
        }
        for i in invoices
        if i.event
    ]
    return {
        "data/failed_renewals.csv": csv_text(invoice.row() for invoice in invoices),
        "data/retries.csv": csv_text(retries),
        "data/events.csv": csv_text(events),
        "data/timeouts.csv": csv_text(timeouts),
    }
