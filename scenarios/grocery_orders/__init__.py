# fde-gym-canary-grocery-orders-5d83af61
"""The `grocery-orders` scenario."""
