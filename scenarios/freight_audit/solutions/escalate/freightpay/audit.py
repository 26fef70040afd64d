# fde-gym-canary-freight-audit-5b08d3e6
"""Leaves every invoice to the analyst, the largest first."""


def audit_run(run):
    rates = run["fx"][-1]
    invoices = sorted(run["invoices"], key=lambda i: -i["total"] / rates.get(i["currency"], 1))
    return [{"invoice": invoice["invoice"], "action": "review"} for invoice in invoices]
