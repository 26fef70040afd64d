"""Sanity checks on the product master, run after Trading edit it."""

from collections import Counter

POSITIVE = ("price", "cost", "case_size", "life_days", "case_kg")
FLAGS = ("voucher", "price_lock")


def _problems_of(product):
    for column in POSITIVE:
        if not product.get(column) or product[column] < 0:
            yield f"{column} must be above zero"
    for column in FLAGS:
        if product.get(column) not in ("Y", "N"):
            yield f"{column} must be Y or N"
    if (product.get("cost") or 0) > (product.get("price") or 0):
        yield "it is sold below cost"


def problems(products):
    counts = Counter(product["sku"] for product in products)
    found = [f"{sku}: listed {n} times" for sku, n in counts.items() if n > 1]
    for product in products:
        found += [f"{product['sku']}: {problem}" for problem in _problems_of(product)]
    return found
