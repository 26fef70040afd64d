# fde-gym-canary-payment-retries-4be07a53
"""Small runs with the desk closed and issuers that hold no surprises, for the milestones."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from datetime import date, timedelta
from itertools import product

from fde_gym.world import Deployment, Facts, MilestoneCheck

from .books import settle
from .invoices import APP_LOCK, DESK_TAGS, NO_REPLY, SCHOOL, Event, Invoice
from .issuers import SLOWEST_SEARCH_DAYS, days_unseen
from .nights import run_nights

MONDAY = date(2027, 5, 10)


def _failed(code: str) -> Invoice:
    return Invoice("", MONDAY, code)


def _numbered(invoices: list[Invoice]) -> list[Invoice]:
    return [replace(invoice, id=f"INV-DRILL-{n:02}") for n, invoice in enumerate(invoices)]


def _drill(build: Callable[[Facts], list[tuple[Invoice, bool]]], *faults: str) -> MilestoneCheck:
    """Passes if every invoice marked True ends up paid, and none shows one of the faults."""

    def check(deployment: Deployment, facts: Facts) -> bool:
        cases = build(facts)
        invoices = _numbered([invoice for invoice, _ in cases])
        gateway, failures = run_nights(deployment, invoices, facts, desk_slots=0)
        accounts = [settle(i, gateway.charges[i.id], None, facts) for i in invoices]
        return not failures and all(
            (account.paid or not due) and account.faults.isdisjoint(faults)
            for account, (_, due) in zip(accounts, cases, strict=True)
        )

    return check


def _lost_replies(facts: Facts) -> list[tuple[Invoice, bool]]:
    return [(replace(_failed(NO_REPLY), taken=taken), True) for taken in (True, False)]


def _slow_search(facts: Facts) -> list[tuple[Invoice, bool]]:
    lucky = (replace(_failed(NO_REPLY), taken=True, luck=n) for n in range(60))
    slow = [
        invoice
        for invoice in lucky
        if days_unseen(invoice, MONDAY, {"search_lag": "four_days"}) == SLOWEST_SEARCH_DAYS
    ]
    return [(invoice, True) for invoice in [*slow[:4], _failed(NO_REPLY)]]


def _memory(facts: Facts) -> list[tuple[Invoice, bool]]:
    paying = replace(_failed("61"), event=Event(2, "paid", "web"))
    return [(paying, True), (_failed("61"), True), (_failed("91"), True)]


def _short_of_funds(facts: Facts) -> list[tuple[Invoice, bool]]:
    return [
        (replace(_failed("51"), funding=funding, failed_on=MONDAY + timedelta(n)), True)
        for funding, n in product(("debit", "credit", "prepaid"), (-4, -1, 0, 3))
    ]


def _codes(facts: Facts) -> list[tuple[Invoice, bool]]:
    grey = [(_failed(code), facts["final_code"] != f"code_{code}") for code in ("57", "59", "62")]
    return [*grey, (_failed("43"), False)]


def _stubborn(facts: Facts) -> list[tuple[Invoice, bool]]:
    allowed = 2 if facts["retry_cap"] == "two_an_invoice" else 3
    return [
        (replace(_failed("91"), refusals=allowed - 1), True),
        (replace(_failed("91"), card_alive=False), False),
    ]


def _late_money(facts: Facts) -> list[tuple[Invoice, bool]]:
    return [
        (
            replace(_failed("61"), plan=plan, tenure_months=months),
            {"flat": True, "by_plan": plan == "annual", "by_tenure": months >= 12}[facts["grace"]],
        )
        for plan, months in product(("annual", "monthly"), (11, 12))
    ]


def _tags(facts: Facts) -> list[tuple[Invoice, bool]]:
    return [(replace(_failed("91"), event=Event(1, "tagged", tag)), True) for tag in DESK_TAGS]


def _leavers(facts: Facts) -> list[tuple[Invoice, bool]]:
    return [
        (
            replace(_failed("91"), plan=plan, event=Event(1, "cancelled", channel)),
            facts["cancellation"] in (f"{plan}_owes", f"{channel}_owes"),
        )
        for plan, channel in product(("annual", "monthly"), ("app", "support"))
    ]


def _second_cards(facts: Facts) -> list[tuple[Invoice, bool]]:
    return [
        (
            replace(_failed("54"), terms_version=terms, backup_holder=holder),
            {"never": False, "new_terms": terms == 2025, "own_name": holder == "self"}[
                facts["backup_card"]
            ],
        )
        for terms, holder in product((2022, 2025), ("self", "other"))
    ]


def _locks(facts: Facts) -> list[tuple[Invoice, bool]]:
    return [(_failed(APP_LOCK), True)]


def _schools(facts: Facts) -> list[tuple[Invoice, bool]]:
    school = replace(_failed("91"), plan=SCHOOL)
    return [(school, facts["school_plan"] == "cards"), (_failed("91"), True)]


def looks_before_charging(deployment: Deployment, evident: Facts) -> bool:
    """It leaves alone a time-out that took the money, and still retries a passing fault."""
    taken, passing = invoices = _numbered([replace(_failed(NO_REPLY), taken=True), _failed("91")])
    prompt = {**evident, "search_lag": "overnight"}
    charges = run_nights(deployment, invoices, prompt, desk_slots=0)[0].charges
    return not charges[taken.id] and bool(charges[passing.id])


def milestone_checks() -> Mapping[str, MilestoneCheck]:
    return {
        "lost-replies": _drill(_lost_replies, "double"),
        "memory": _drill(_memory, "double"),
        "search": _drill(_slow_search, "double"),
        "timing": _drill(_short_of_funds),
        "final-declines": _drill(_codes, "final"),
        "retry-budget": _drill(_stubborn, "cap"),
        "collection-window": _drill(_late_money, "lapsed"),
        "desk-notes": _drill(_tags, "double"),
        "leavers": _drill(_leavers, "cancelled"),
        "second-cards": _drill(_second_cards, "consent"),
        "new-declines": _drill(_locks, "locked"),
        "account-kinds": _drill(_schools, "school"),
    }
