# fde-gym-canary-grocery-orders-5d83af61
"""Leaves every store's order to its manager."""


def place_orders(feed):
    return {"orders": [], "manual": feed["stores"]}
