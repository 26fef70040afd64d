"""The business rules of `grocery-orders`, on cases worked out by hand."""

from datetime import date

import pytest

from fde_gym.scenarios.grocery_orders.books import Books
from fde_gym.scenarios.grocery_orders.fresh_range import Line
from fde_gym.scenarios.grocery_orders.shelf import Shelf
from fde_gym.scenarios.grocery_orders.shoppers import Offer, app_factors
from fde_gym.scenarios.grocery_orders.terms import surcharge
from fde_gym.scenarios.grocery_orders.world import GroceryOrders
from fde_gym.world import Streams

FACTS = {
    "pledge": "voucher",
    "haulage": "weight",
    "crowds": "fans",
    "returns": "oakes",
    "app": "switch",
    "hub": "mon_wed_sat",
    "book_stock": "shelf_only",
    "offer_dates": "as_listed",
    "case_units": "master",
}
DAY = date(2026, 11, 2)
LOAF = Line("B1", "Loaf", "bakery", "Oakes", 3.0, 2.0, 6, 8, 2, 5.0, 10)
MILK = LOAF._replace(sku="D1", name="Milk", supplier="Dales", mark="voucher")


def test_the_oldest_units_sell_first_and_the_rest_of_them_are_binned():
    row = Shelf("S1", LOAF, [5], [1, 0]).trade(DAY, 3, FACTS)
    assert (row["received"], row["sold"], row["wasted"], row["on_hand"]) == (6, 3, 2, 6)


def test_a_sell_out_shows_only_in_the_time_of_the_last_sale():
    row = Shelf("S1", LOAF, [0], [1, 0]).trade(DAY, 17, FACTS)
    assert (row["sold"], row["last_sale"]) == (6, "12:00")


def test_a_ledger_that_counts_the_lorry_hides_a_bare_shelf():
    row = Shelf("S1", LOAF, [0], [1, 2]).trade(DAY, 17, FACTS | {"book_stock": "with_due"})
    assert row["on_hand"] == 12


@pytest.mark.parametrize(("tariff", "pounds"), [("cases", 32), ("weight", 70), ("lines", 27)])
def test_a_load_pays_only_for_what_is_beyond_its_allowance(tariff, pounds):
    delivery = {LOAF._replace(sku=str(n)): 3 for n in range(20)} | {MILK: 0}
    assert surcharge(delivery, FACTS | {"haulage": tariff}) == pounds


@pytest.mark.parametrize(("line", "margin"), [(LOAF, 9), (MILK, 0)])
def test_waste_on_sale_or_return_costs_a_tenth(line, margin):
    books = Books(FACTS)
    books.traded(line, demand=10, sold=10, wasted=5)
    assert books.outcome().kpi == margin


def test_skipping_a_pledged_line_is_a_breach_and_skipping_another_is_not():
    books = Books(FACTS)
    books.ordered(DAY, {"S1": {LOAF: 0, MILK: 1}, "S2": {LOAF: 1, MILK: 0}})
    assert [breach.case for breach in books.breaches] == ["S2-20261102"]


class BareMinimum:
    """Orders one case of each pledged line, so that the busy ones sell out every day."""

    def call(self, entry_point, feed):
        skus = [product["sku"] for product in feed["products"] if product["voucher"] == "Y"]
        return {
            "orders": [{"store": s, "sku": k, "cases": 1} for s in feed["stores"] for k in skus]
        }


@pytest.mark.parametrize("seed", range(3))
def test_no_run_of_demand_makes_an_incident_of_orders_that_keep_the_pledge(seed):
    world = GroceryOrders()
    traffic = world.traffic(FACTS, Streams("grocery-orders", seed, "live"))
    outcome = world.operate(BareMinimum(), traffic, FACTS)
    assert len(outcome.cases) == 3 * 42
    assert not outcome.breaches


@pytest.mark.parametrize(("evening", "cases", "pounds"), [(2, 0, 0), (3, 50, 20)])
def test_a_cross_docked_order_for_a_shut_morning_neither_comes_nor_costs(evening, cases, pounds):
    docked, day = LOAF._replace(cross_docked=True), date(2026, 11, evening)
    books = Books(FACTS)
    books.ordered(day, {"S1": {docked: 50}})
    assert (books.carried(day, {docked: 50})[docked], books.haulage) == (cases, pounds)


def test_a_coupon_draws_trade_from_its_own_department_only():
    lines = [LOAF, LOAF._replace(sku="B2"), MILK._replace(department="dairy")]
    factors = app_factors([Offer("B1", "APP", DAY)], lines, FACTS)
    assert [factors.get((line.sku, DAY), 1) for line in lines] == [3, 0.7, 1]
