"""The Monday trading report."""

from collections import defaultdict

from replen import forecast
from replen.journal import Journal


def _journal(rows):
    journal = Journal()
    journal.add(rows)
    return journal


def by_department(rows, products):
    """Sales, gross margin and waste at cost, in pounds."""
    known = {product["sku"]: product for product in products}
    totals = defaultdict(lambda: {"sales": 0.0, "margin": 0.0, "waste": 0.0})
    journal = _journal(rows)
    for store, sku in journal.lines():
        product = known[sku]
        total = totals[product["department"]]
        for row in journal.rows(store, sku):
            sold = row["sold"] or 0
            total["sales"] += sold * product["price"]
            total["margin"] += sold * (product["price"] - product["cost"])
            total["waste"] += row["wasted"] * product["cost"]
    return dict(totals)


def forecast_accuracy(rows):
    """One less the forecast's error, averaged over lines. This is the board's figure."""
    journal = _journal(rows)
    errors = [forecast.error(journal.rows(store, sku)) for store, sku in journal.lines()]
    return 1 - sum(errors) / len(errors) if errors else 0.0


def render(rows, products):
    text = [f"{'department':<12}{'sales':>10}{'margin':>10}{'waste':>10}"]
    for department, total in sorted(by_department(rows, products).items()):
        figures = "".join(f"{total[key]:>10,.0f}" for key in ("sales", "margin", "waste"))
        text.append(f"{department:<12}{figures}")
    text.append(f"forecast accuracy {forecast_accuracy(rows):.0%}")
    return "\n".join(text)
