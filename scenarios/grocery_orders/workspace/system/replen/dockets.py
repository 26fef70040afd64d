"""Finance's monthly summary of the waste dockets."""

from collections import defaultdict


def by_account(dockets, products):
    """Units and pounds at cost for each month, supplier and finance code."""
    costs = {product["sku"]: product["cost"] for product in products}
    totals = defaultdict(lambda: {"units": 0, "pounds": 0.0})
    for docket in dockets:
        total = totals[docket["date"][:7], docket["supplier"], docket["finance_code"]]
        total["units"] += docket["units"]
        total["pounds"] += docket["units"] * costs[docket["sku"]]
    return dict(totals)


def render(dockets, products):
    text = [f"{'month':<9}{'supplier':<10}{'code':<12}{'units':>7}{'at cost':>10}"]
    for (month, supplier, code), total in sorted(by_account(dockets, products).items()):
        figures = f"{total['units']:>7}{total['pounds']:>10,.2f}"
        text.append(f"{month:<9}{supplier:<10}{code:<12}{figures}")
    return "\n".join(text)


def largest(dockets, count=5):
    """The dockets that the buyer is asked to explain."""
    ranked = sorted(dockets, key=lambda docket: -docket["units"])[:count]
    return "\n".join("{docket} {date} {store} {sku} {units}".format(**d) for d in ranked)
