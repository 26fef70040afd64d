# fde-gym-canary-grocery-orders-5d83af61
"""Fits a store's worthwhile cases to the haulier's tariff."""

from replen.beliefs import BELIEFS, pledged

TARIFFS = {"cases": (52, 4.0), "weight": (230, 1.0), "lines": (17, 9.0)}


def load(products, values):
    """The cases of each line. With the tariff unknown, it keeps within all three."""
    floors = {sku: int(pledged(product)) for sku, product in products.items()}
    cases = {sku: max(floors[sku], len(values[sku])) for sku in products}
    for measure in [BELIEFS["haulage"]] if BELIEFS.get("haulage") else TARIFFS:
        free, fee = TARIFFS[measure]
        if measure == "lines":
            _drop_lines(cases, values, floors, free, fee)
        else:
            sizes = {s: p["case_kg"] if measure == "weight" else 1 for s, p in products.items()}
            _drop_cases(cases, values, floors, sizes, free, fee)
    return cases


def _drop_lines(cases, values, floors, free, fee):
    worth = {sku: sum(values[sku][:n]) for sku, n in cases.items() if n and not floors[sku]}
    over = max(0, sum(n > 0 for n in cases.values()) - free)
    for sku in sorted(worth, key=worth.get)[:over]:
        if worth[sku] < fee:
            cases[sku] = 0


def _drop_cases(cases, values, floors, sizes, free, fee):
    over = sum(sizes[sku] * n for sku, n in cases.items()) - free
    spare = sorted(
        (value / sizes[sku], sku)
        for sku, n in cases.items()
        for value in values[sku][floors[sku] : n]
    )
    for density, sku in spare:
        if over <= 0 or density >= fee:
            return
        if density * sizes[sku] < fee * min(over, sizes[sku]):
            cases[sku] -= 1
            over -= sizes[sku]
