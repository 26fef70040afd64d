# fde-gym-canary-payment-retries-4be07a53
"""Runs the recovery job night after night, against the gateway and the desk."""

from collections import defaultdict
from datetime import date, timedelta

from fde_gym.world import Deployment, Facts, JobFailedError, Json, as_list, as_mapping

from .gateway import CHARGES_A_NIGHT, Gateway
from .invoices import Invoice

NIGHTS_AFTER_LAST_FAILURE = 21
DESK_SLOTS = 2
# Early enough that even a short run meets one, and rare because a start costs CPU.
RESTART_NIGHTS = (3, 24)


def _news(gateway: Gateway, invoices: list[Invoice], day: date) -> list[Json]:
    """The events of the day. Nobody pays on the web once their card was charged."""
    return [
        {"invoice_id": i.id, "on": day.isoformat(), "kind": i.event.kind, "detail": i.event.detail}
        for i in invoices
        if i.event
        and not (i.event.kind == "paid" and any(c.approved for c in gateway.charges[i.id]))
    ]


def _hand_over(gateway: Gateway, result: Json, day: date, slots: int) -> None:
    asked = as_list(as_mapping(result, "the job's result").get("desk", []), "`desk`")
    if not all(isinstance(id, str) for id in asked):
        raise JobFailedError("`desk` should be a list of invoice ids")
    fresh = (id for id in asked if id in gateway.invoices and id not in gateway.with_desk)
    gateway.with_desk |= dict.fromkeys(list(dict.fromkeys(fresh))[:slots], day)


def run_nights(
    deployment: Deployment, invoices: list[Invoice], facts: Facts, desk_slots: int = DESK_SLOTS
) -> tuple[Gateway, list[str]]:
    """The gateway as the job left it, and how the job failed on any night."""
    arriving: defaultdict[date, list[Invoice]] = defaultdict(list)
    eventful: defaultdict[date, list[Invoice]] = defaultdict(list)
    for invoice in invoices:
        arriving[invoice.failed_on + timedelta(1)].append(invoice)
        if invoice.event:
            eventful[invoice.failed_on + timedelta(invoice.event.after_days)].append(invoice)
    gateway, failures = Gateway(facts), []
    first, last = min(arriving), max(arriving)
    for night in range((last - first).days + NIGHTS_AFTER_LAST_FAILURE):
        day = first + timedelta(night)
        if night in RESTART_NIGHTS:
            deployment.restart()
        gateway.open_night(day, arriving[day])
        slots = desk_slots if day.weekday() < 5 else 0
        feed = {
            "date": day.isoformat(),
            "charge_limit": CHARGES_A_NIGHT,
            "desk_slots": slots,
            "failed": [invoice.row() for invoice in arriving[day]],
            "events": _news(gateway, eventful[day], day),
        }
        try:
            result = deployment.call(
                "nightly", feed, services={"charge": gateway.charge, "lookup": gateway.lookup}
            )
            _hand_over(gateway, result, day, slots)
        except JobFailedError as error:
            failures.append(str(error))
    return gateway, failures
