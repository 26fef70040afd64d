import os
import tempfile
import unittest
from unittest import mock

from payrun.billing import draft_invoices
from payrun.bureau import bureau_file
from payrun.replay import OfflineDesk
from payrun.run import run_payroll

SHEET = {
    "entry_id": "TX-1",
    "kind": "SHIFT",
    "ref": "",
    "worker_id": "W1",
    "site_id": "S1",
    "clock_in": "2026-10-06 07:00",
    "clock_out": "2026-10-06 13:30",
    "break_min": "30",
    "adj_min": "",
    "code": "",
    "capture": "punch",
}
RATE = {"hourly": "20.00", "effective": "2026-09-07", "keyed_on": "2026-09-07"}
PACKET = {
    "week": "2026-10-05",
    "entries": [SHEET],
    "rates": [{"worker_id": "W1", "site_id": "S1", **RATE}],
    "workers": [{"worker_id": "W1", "dependents": "0"}],
    "sites": [{"site_id": "S1", "name": "Juniper", "zone": "Mountain", "minimum_wage": "15.16"}],
    "clock_changes": [],
}


class PayRunTest(unittest.TestCase):
    def test_a_plain_shift_is_paid_net_of_its_break(self):
        with tempfile.TemporaryDirectory() as state, mock.patch.dict(os.environ, STATE_DIR=state):
            slip = run_payroll(PACKET, OfflineDesk())["payslips"]["W1"]
        self.assertEqual((slip["earnings"], slip["adjustment"]), (120, 0))

    def test_the_client_is_billed_at_the_markup(self):
        self.assertEqual(draft_invoices(PACKET)[0]["amount"], 174)

    def test_the_bureau_file_ends_with_a_count_and_a_total(self):
        text = bureau_file("2026-10-05", {"W1": {"earnings": 120, "adjustment": 5}})
        self.assertEqual(text.splitlines()[-1], "T000001000000012500")
