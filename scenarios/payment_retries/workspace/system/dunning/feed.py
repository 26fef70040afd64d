"""Reads billing's nightly feed."""

from dataclasses import dataclass
from datetime import date

from . import codes


@dataclass(frozen=True)
class Failure:
    invoice_id: str
    failed_on: date
    code: str
    amount_cents: int
    plan: str
    card_id: str


def failure(row):
    return Failure(
        invoice_id=row["invoice_id"],
        failed_on=date.fromisoformat(row["failed_on"]),
        code=codes.normalise(row["code"]),
        amount_cents=int(row["amount_cents"]),
        plan=row["plan"],
        card_id=row["card_id"],
    )


def failures(feed):
    return [failure(row) for row in feed["failed"]]


def paid_online(feed):
    """The invoices that members settled themselves today."""
    return {event["invoice_id"] for event in feed["events"] if event["kind"] == "paid"}
