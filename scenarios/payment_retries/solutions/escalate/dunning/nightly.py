# fde-gym-canary-payment-retries-4be07a53
"""Every failed renewal goes to the desk, the largest first."""


def run(feed, gateway):
    failed = sorted(feed["failed"], key=lambda row: -row["amount_cents"])
    return {"desk": [row["invoice_id"] for row in failed]}
