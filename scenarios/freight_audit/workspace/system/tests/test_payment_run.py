import os
import tempfile
import unittest
from unittest import mock

from freightpay.accruals import journal
from freightpay.audit import audit_run
from freightpay.currency import fixing
from freightpay.remittance import payments


def run_billing(total):
    """One load that costs 350 euros and 10% for fuel."""
    lane = {"carrier": "ALDR", "lane": "NL-DE"}
    load = {"shipment": "SH-260601001", "booked_on": "2026-05-18", "pickup_on": "2026-05-20"}
    load |= {"booked_kg": 1750, "scale_kg": 1750, "ldm": 1.0, "tender": "accepted"}
    load |= {"spot_eur": None, "extras_approved_eur": 0, "deck": "SD", "leg": "OW"}
    card = {"amendment": 0, "valid_from": "2026-01-01", "valid_to": "", "signed_on": "2025-12-12"}
    card |= {"minimum": 120, "per_100kg": 20, "per_100kg_2500": 18, "per_100kg_5000": 15}
    invoice = {"invoice": "INV-260601-001", "carrier": "ALDR", "reference": "SH-260601001"}
    invoice |= {"invoice_date": "2026-05-25", "currency": "EUR", "total": total}
    carrier = {"carrier": "ALDR", "name": "Aldervliet", "currency": "EUR", "trucks": 240}
    call = {"date": "2026-05-11", "carrier": "ALDR", "upheld_eur": 400, "kept_eur": 380}
    return {
        "run_date": "2026-06-01",
        "desk_minutes": 720,
        "invoices": [invoice],
        "shipments": [lane | load],
        "carriers": [carrier | {"agreement": "framework", "assigned_from": ""}],
        "calls": [call | {"cases": n, "minutes": 70 + 4 * n} for n in (2, 5, 9)],
        "rates": [lane | card],
        "fx": [{"date": "2026-04-10", "PLN": 4.3, "CZK": 25.0, "GBP": 0.85}],
        "fuel": [{"month": "2026-04", "pct": 10}, {"month": "2026-05", "pct": 10}],
    }


class PaymentRun(unittest.TestCase):
    def setUp(self):
        state = self.enterContext(tempfile.TemporaryDirectory())
        self.enterContext(mock.patch.dict(os.environ, STATE_DIR=state))

    def test_a_correct_invoice_opens_no_case(self):
        self.assertEqual(audit_run(run_billing(385)), [])

    def test_a_gross_overcharge_is_short_paid(self):
        self.assertEqual([case["action"] for case in audit_run(run_billing(900))], ["short_pay"])

    def test_a_credit_request_leaves_the_payment_whole(self):
        case = {"invoice": "INV-260601-001", "action": "credit_request", "amount": 515}
        self.assertEqual(payments(run_billing(900), [case])[0]["paid"], 900)

    def test_a_sunday_takes_the_fixing_of_friday(self):
        self.assertEqual(fixing(run_billing(1)["fx"], "PLN", "2026-04-12"), 4.3)

    def test_cost_is_posted_to_the_month_of_pickup(self):
        expected = [("6410", "2026-05", 385), ("1600", "2026-06", -385)]
        self.assertEqual(journal(run_billing(385)), expected)
