"""From a forecast to a number of cases."""

# Turned down from 0.5 after orders see-sawed.
STOCK_CORRECTION = 0.1

# Since the Essentials Pledge. Compliance never sent the list, so it is on for everything.
MIN_CASES = 1


def units_needed(daily_sales, on_hand):
    """Replace a day's sales, and lean towards one day of stock."""
    return daily_sales + STOCK_CORRECTION * (daily_sales - on_hand)


def to_cases(units, product):
    return max(MIN_CASES, round(units / product["case_size"]))
