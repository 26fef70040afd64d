"""The depot's pick list and load sheet."""

from collections import defaultdict

# Heavy goods go in the bottom of the cage.
PICK_ORDER = ["dairy", "produce", "meals", "food_to_go", "bakery"]


def _position(product):
    department = product["department"]
    aisle = PICK_ORDER.index(department) if department in PICK_ORDER else len(PICK_ORDER)
    return aisle, product["sku"]


def by_store(orders, products):
    """Each store's (product, cases), in the order that the picker walks."""
    known = {product["sku"]: product for product in products}
    picks = defaultdict(list)
    for order in orders:
        if order["cases"]:
            picks[order["store"]].append((known[order["sku"]], order["cases"]))
    return {
        store: sorted(lines, key=lambda pick: _position(pick[0]))
        for store, lines in sorted(picks.items())
    }


def load_totals(picks):
    # Added for Transport, who wanted all three while they compared hauliers' bids.
    return {
        "lines": len(picks),
        "cases": sum(cases for _, cases in picks),
        "kg": round(sum(product["case_kg"] * cases for product, cases in picks), 1),
    }


def render(orders, products, delivery_date):
    text = []
    for store, picks in by_store(orders, products).items():
        text.append(f"{store}  deliver {delivery_date}")
        for product, cases in picks:
            text.append(f"  {product['sku']:<6}{product['name']:<22}{cases:>4}")
        totals = load_totals(picks)
        text.append("  {lines} lines, {cases} cases, {kg} kg".format(**totals))
    return "\n".join(text)
