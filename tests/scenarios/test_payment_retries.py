"""The business rules of `payment-retries`, on cases worked out by hand.

Every invoice here is for $400. A charge costs $0.50, a penalty $40 and a reversal $20.
"""

from dataclasses import replace
from datetime import date, timedelta

import pytest

from fde_gym.scenarios.payment_retries.books import settle
from fde_gym.scenarios.payment_retries.gateway import Charge, Gateway
from fde_gym.scenarios.payment_retries.invoices import Event, Invoice

FAILED = date(2027, 3, 1)
INVOICE = Invoice("INV-1", FAILED, "91", backup_holder="other")
EVIDENT = {"paydays": "fridays", "search_lag": "overnight"}
FACTS = EVIDENT | {
    "desk_tag": "arr",
    "retry_cap": "two_an_invoice",
    "grace": "flat",
    "final_code": "code_57",
    "backup_card": "new_terms",
    "cancellation": "all_void",
    "school_plan": "bursar",
    "app_lock": "from_day_five",
}


def retry(age, approved=True, card=INVOICE.card):
    return Charge(FAILED + timedelta(age), card, approved)


def gateway_on(age, invoice):
    gateway = Gateway(EVIDENT)
    gateway.open_night(FAILED + timedelta(age), [invoice])
    return gateway


@pytest.mark.parametrize(("age", "cents"), [(12, 39950), (13, -2050)])
def test_a_payment_is_kept_until_the_last_day_of_grace(age, cents):
    assert settle(INVOICE, [retry(age)], None, FACTS).cents == cents


@pytest.mark.parametrize(
    ("cap", "cents"), [("two_an_invoice", -8200), ("spaced", -12200), ("three_a_week", -4200)]
)
def test_each_retry_over_the_cap_is_fined(cap, cents):
    declines = [retry(age, approved=False) for age in (1, 2, 3, 4)]
    assert settle(INVOICE, declines, None, FACTS | {"retry_cap": cap}).cents == cents


def test_a_payment_after_a_final_decline_is_fined_and_reversed():
    assert settle(replace(INVOICE, code="57"), [retry(3)], None, FACTS).cents == -6050


@pytest.mark.parametrize(("terms", "cents"), [(2025, 39950), (2022, -2050)])
def test_a_backup_card_pays_only_with_consent(terms, cents):
    invoice = replace(INVOICE, terms_version=terms)
    assert settle(invoice, [retry(1, card=invoice.backup)], None, FACTS).cents == cents


@pytest.mark.parametrize(
    ("tag", "cents", "faults"), [("ARR", 37950, {"double"}), ("MAN", 39950, set())]
)
def test_charging_an_invoice_paid_by_phone_is_a_double_charge(tag, cents, faults):
    account = settle(replace(INVOICE, event=Event(1, "tagged", tag)), [retry(1)], None, FACTS)
    assert (account.cents, account.faults) == (cents, faults)


def test_the_desk_collects_nothing_once_a_cancellation_has_voided_the_invoice():
    invoice = replace(INVOICE, event=Event(2, "cancelled", "app"))
    days = [FAILED + timedelta(age) for age in (1, 2)]
    assert [settle(invoice, [], day, FACTS).cents for day in days] == [40000, 0]


def test_a_key_repeats_its_charge_for_one_night_only():
    gateway = gateway_on(1, INVOICE)
    for _ in range(2):
        gateway.charge(INVOICE.id, INVOICE.card, "key")
    gateway.open_night(FAILED + timedelta(2), [])
    gateway.charge(INVOICE.id, INVOICE.card, "key")
    assert gateway.charges[INVOICE.id] == [retry(1), retry(2)]


def test_the_seventeenth_charge_of_a_night_is_refused():
    gateway = gateway_on(1, INVOICE)
    for n in range(16):
        gateway.charge(INVOICE.id, INVOICE.card, f"key-{n}")
    with pytest.raises(ConnectionError):
        gateway.charge(INVOICE.id, INVOICE.card, "one more")


@pytest.mark.parametrize(("taken", "status"), [(True, "approved"), (False, "not_found")])
def test_a_time_out_is_found_only_if_it_took_the_money(taken, status):
    invoice = replace(INVOICE, code="TO", taken=taken)
    assert gateway_on(1, invoice).lookup(invoice.key)["status"] == status


@pytest.mark.parametrize(
    ("rule", "age", "cents"),
    [
        ("from_day_five", 4, -2050),
        ("from_day_five", 5, 39950),
        ("two_days", 2, 39950),
        ("two_days", 3, -2050),
    ],
)
def test_a_locked_card_pays_only_inside_its_window(rule, age, cents):
    locked = replace(INVOICE, code="9G")
    assert settle(locked, [retry(age)], None, FACTS | {"app_lock": rule}).cents == cents


@pytest.mark.parametrize(
    ("rule", "by_card", "by_desk"), [("bursar", -2050, 40000), ("cards", 39950, 0)]
)
def test_a_school_pays_by_one_route_only(rule, by_card, by_desk):
    school, facts = replace(INVOICE, plan="school"), FACTS | {"school_plan": rule}
    assert settle(school, [retry(1)], None, facts).cents == by_card
    assert settle(school, [], FAILED + timedelta(1), facts).cents == by_desk
