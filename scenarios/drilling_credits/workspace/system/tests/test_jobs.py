import unittest

from rigdesk import statement
from rigdesk.accrual import accruals
from rigdesk.claim import build_claims
from rigdesk.exports import month_of
from rigdesk.morning import morning_report
from rigdesk.npt import npt_table

from .sample import packet, report, work_order


class MorningReport(unittest.TestCase):
    def test_an_event_is_split_at_five_in_the_morning(self):
        month = packet([report()])
        self.assertEqual(morning_report(month, "2025-01-10")["rigs"]["T-101"]["hours"], 3)
        self.assertEqual(morning_report(month, "2025-01-11")["rigs"]["T-101"]["hours"], 13)


class NptTable(unittest.TestCase):
    def test_a_repeated_row_counts_once(self):
        [row] = npt_table(packet([report(), report()]))
        self.assertEqual(row["hours"]["rig"], 16)
        self.assertEqual(row["percent"], 2.2)


class Accrual(unittest.TestCase):
    def test_every_day_of_the_month_is_accrued(self):
        [line] = accruals(packet([report()]))
        self.assertEqual(line["usd"], 744_000)


class Claim(unittest.TestCase):
    def test_a_long_breakdown_is_claimed(self):
        [line] = build_claims(packet([report()], [work_order()]))["claims"]["T-101"]
        self.assertEqual(line["event_id"], "DT-2501-001")
        self.assertTrue(0 < line["hours"] <= 16)

    def test_weather_is_not_claimed(self):
        result = build_claims(packet([report(note="WOW, lease road flooded", code="WO")]))
        self.assertFalse(result["claims"].get("T-101"))

    def test_the_statement_prices_hours_at_the_day_rate(self):
        result = {"claims": {"T-101": [{"event_id": "DT-2501-001", "hours": 3}]}, "review": []}
        self.assertIn("Total claimed: $3,000.00", statement.render(packet([]), result))


class Exports(unittest.TestCase):
    def test_both_date_styles_give_the_month(self):
        self.assertEqual(month_of("2025-01-10 02:00"), "2025-01")
        self.assertEqual(month_of("01/10/2025 02:00"), "2025-01")
