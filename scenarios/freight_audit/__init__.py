# fde-gym-canary-freight-audit-5b08d3e6
"""Freight invoices audited against a rulebook, with a disputes desk that is always short."""
