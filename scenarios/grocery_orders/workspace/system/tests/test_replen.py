import unittest

from replen import master_checks, orders, picklist, trading

SOUP = {
    "sku": "Z1",
    "name": "Soup",
    "department": "meals",
    "supplier": "Dales",
    "price": 3.0,
    "cost": 2.0,
    "case_size": 6,
    "depot_pack": 6,
    "life_days": 1,
    "case_kg": 2.5,
    "tier": "standard",
    "voucher": "N",
    "price_lock": "N",
    "route": "DEPOT",
}
DAY = {"store": "T1", "sku": "Z1", "received": 18, "sold": 16, "last_sale": "21:30", "wasted": 2}
ROWS = [{**DAY, "date": f"2026-09-{n:02}", "on_hand": 0, "due_cases": 3} for n in range(1, 15)]


class Replenishment(unittest.TestCase):
    def test_a_steady_line_is_reordered_in_whole_cases(self):
        feed = {
            "date": "2026-09-14",
            "delivery_date": "2026-09-16",
            "stores": ["T1"],
            "products": [SOUP],
            "journal": ROWS,
            "offers": [],
            "diary": [],
        }
        (order,) = orders.place_orders(feed)["orders"]
        self.assertEqual((order["store"], order["sku"]), ("T1", "Z1"))
        self.assertIn(order["cases"], (2, 3, 4))

    def test_the_load_sheet_adds_up(self):
        self.assertEqual(picklist.load_totals([(SOUP, 4)]), {"lines": 1, "cases": 4, "kg": 10.0})

    def test_a_repeated_row_is_reported_once(self):
        totals = trading.by_department([ROWS[0], ROWS[0]], [SOUP])
        self.assertEqual(totals["meals"], {"sales": 48.0, "margin": 16.0, "waste": 4.0})

    def test_a_line_sold_below_cost_is_flagged(self):
        self.assertEqual(len(master_checks.problems([{**SOUP, "cost": 3.5}])), 1)
