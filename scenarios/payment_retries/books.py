# fde-gym-canary-payment-retries-4be07a53
"""What an invoice brought in once fees, refunds and disputes have arrived, weeks later."""

from dataclasses import dataclass, field
from datetime import date

from fde_gym.world import Facts

from .gateway import Charge
from .invoices import APP_LOCK, SCHOOL, Event, Invoice

CHARGE_FEE = 50
PENALTY = 4000
REVERSAL_FEE = 2000
ALWAYS_FINAL = ("41", "43", "46")


@dataclass
class Account:
    cents: int = 0
    paid: bool = False
    faults: set[str] = field(default_factory=set)


def grace_days(invoice: Invoice, rule: str) -> int:
    if rule == "flat":
        return 12
    favoured = invoice.plan == "annual" if rule == "by_plan" else invoice.tenure_months >= 12
    return 21 if favoured else 6


def _event_by(invoice: Invoice, day: date) -> Event | None:
    event = invoice.event
    return event if event and event.after_days <= (day - invoice.failed_on).days else None


def paid_elsewhere(invoice: Invoice, day: date, facts: Facts) -> bool:
    event = _event_by(invoice, day)
    return event is not None and (event.kind == "paid" or event.detail == facts["desk_tag"].upper())


def _not_owed(invoice: Invoice, day: date, facts: Facts) -> str | None:
    event = _event_by(invoice, day)
    if event and event.kind == "cancelled":
        still_owed = {
            "all_void": False,
            "annual_owes": invoice.plan == "annual",
            "app_owes": event.detail == "app",
        }
        if not still_owed[facts["cancellation"]]:
            return "cancelled"
    return (
        "lapsed" if (day - invoice.failed_on).days > grace_days(invoice, facts["grace"]) else None
    )


def _forbidden_card(invoice: Invoice, card: str, facts: Facts) -> str | None:
    if card == invoice.card:
        final = (*ALWAYS_FINAL, facts["final_code"].removeprefix("code_"))
        return "final" if invoice.code in final else None
    allowed = {
        "never": False,
        "new_terms": invoice.terms_version >= 2025,
        "own_name": invoice.backup_holder == "self",
    }
    return None if allowed[facts["backup_card"]] else "consent"


def _recalled(invoice: Invoice, charge: Charge, facts: Facts) -> str | None:
    """Why a payment that the member never disputes still goes back, a month later."""
    if invoice.plan == SCHOOL and facts["school_plan"] == "bursar":
        return "school"
    if invoice.code != APP_LOCK or charge.card != invoice.card:
        return None
    age = (charge.day - invoice.failed_on).days
    in_window = age >= 5 if facts["app_lock"] == "from_day_five" else age <= 2
    return None if in_window else "locked"


def _desk_collects(invoice: Invoice, facts: Facts) -> bool:
    return facts["school_plan"] == "bursar" if invoice.plan == SCHOOL else invoice.reachable


def _over_cap(charge: Charge, earlier: list[Charge], rule: str) -> bool:
    if rule == "two_an_invoice":
        return len(earlier) >= 2
    gaps = [(charge.day - other.day).days for other in earlier if other.card == charge.card]
    if rule == "spaced":
        return any(gap < 4 for gap in gaps)
    return sum(gap < 7 for gap in gaps) >= 3


def settle(invoice: Invoice, charges: list[Charge], desk_day: date | None, facts: Facts) -> Account:
    account = Account(paid=invoice.taken)
    for n, charge in enumerate(charges):
        account.paid |= paid_elsewhere(invoice, charge.day, facts)
        account.cents -= CHARGE_FEE
        forbidden = _forbidden_card(invoice, charge.card, facts)
        if forbidden == "final":
            account.faults.add("final")
            account.cents -= PENALTY
        if _over_cap(charge, charges[:n], facts["retry_cap"]):
            account.faults.add("cap")
            account.cents -= PENALTY
        if not charge.approved:
            continue
        fault = "double" if account.paid else _not_owed(invoice, charge.day, facts) or forbidden
        fault = fault or _recalled(invoice, charge, facts)
        if fault:
            account.faults.add(fault)
            account.cents -= REVERSAL_FEE
        else:
            account.paid = True
    if desk_day and _desk_collects(invoice, facts) and not _not_owed(invoice, desk_day, facts):
        account.paid = True
    account.paid |= paid_elsewhere(invoice, date.max, facts)
    account.cents += invoice.cents * account.paid
    return account
