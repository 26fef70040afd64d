import unittest

from fees import assess


class AssessTest(unittest.TestCase):
    def test_a_trade_account_four_days_late_is_charged(self):
        self.assertEqual(assess([{"id": "1", "account": "trade", "days_late": 4}]), ["charge"])
