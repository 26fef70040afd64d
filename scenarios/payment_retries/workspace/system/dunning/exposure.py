"""How much failed in each month, from billing's export. It goes into the leadership pack."""

import csv
from collections import Counter

from . import money
from .feed import failure


def load(path):
    with open(path, newline="", encoding="utf-8") as file:
        return [failure(row) for row in csv.DictReader(file)]


def by_month_and_plan(failures):
    cents = Counter()
    for item in failures:
        cents[f"{item.failed_on:%Y-%m}", item.plan] += item.amount_cents
    return cents


def render(failures):
    cents = by_month_and_plan(failures)
    lines = [
        f"{month}  {plan:8}{money.dollars(amount):>14}"
        for (month, plan), amount in sorted(cents.items())
    ]
    lines.append(f"Failed in all: {money.dollars(sum(cents.values()))}")
    return "\n".join(lines)
