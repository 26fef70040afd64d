import os
import tempfile
import unittest
from unittest import mock

from dunning import codes, feed, money, nightly, notices, report


def row(code):
    return {
        "invoice_id": "INV-TEST-01",
        "failed_on": "2027-01-04",
        "code": code,
        "key": "renewal-INV-TEST-01",
        "amount_cents": 4900,
        "plan": "monthly",
        "tenure_months": 7,
        "terms_version": 2025,
        "card_id": "card-TEST-01",
        "funding": "debit",
        "backup_card_id": "",
        "backup_holder": "",
    }


class NightlyTest(unittest.TestCase):
    def charges(self, code, events=()):
        gateway = mock.Mock()
        gateway.charge.return_value = {"status": "approved", "code": "00"}
        tonight = {"date": "2027-01-05", "charge_limit": 16, "desk_slots": 0}
        with tempfile.TemporaryDirectory() as state, mock.patch.dict(os.environ, STATE_DIR=state):
            nightly.run(tonight | {"failed": [row(code)], "events": list(events)}, gateway)
        return gateway.charge.call_count

    def test_an_issuer_outage_is_retried(self):
        self.assertEqual(self.charges("91"), 1)

    def test_a_stolen_card_is_not(self):
        self.assertEqual(self.charges("43"), 0)

    def test_an_invoice_paid_online_is_not(self):
        paid = {"invoice_id": "INV-TEST-01", "on": "2027-01-05", "kind": "paid", "detail": "web"}
        self.assertEqual(self.charges("91", [paid]), 0)


class WordsTest(unittest.TestCase):
    def test_codes_get_their_leading_zero_back(self):
        self.assertEqual(codes.name(5), "do not honour")

    def test_dollars(self):
        self.assertEqual(money.dollars(123405), "$1,234.05")

    def test_the_notice_names_the_cause(self):
        self.assertIn("has expired", notices.body(feed.failure(row("54"))))

    def test_the_report_takes_off_gateway_fees(self):
        tries = [{"first_code": "51", "code": c, "amount_cents": 4900} for c in ("00", "51")]
        self.assertEqual(report.recovered_cents(tries), 4800)
