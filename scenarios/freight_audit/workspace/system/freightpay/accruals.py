"""The month-end journal: freight cost belongs to the month of pickup, not of payment."""

from collections import Counter

from .currency import to_euros
from .matching import match, unmatched

FREIGHT_ACCOUNT = "6410"
SUSPENSE_ACCOUNT = "1990"
PAYABLES_ACCOUNT = "1600"


def journal(run):
    """Balanced lines of (account, month, euros), debits positive."""
    debits = Counter()
    for invoice, shipment in match(run["invoices"], run["shipments"]):
        month = shipment["pickup_on"][:7]
        debits[FREIGHT_ACCOUNT, month] += to_euros(invoice["total"], invoice, run["fx"])
    for invoice in unmatched(run["invoices"], run["shipments"]):
        month = invoice["invoice_date"][:7]
        debits[SUSPENSE_ACCOUNT, month] += to_euros(invoice["total"], invoice, run["fx"])
    lines = [(*key, round(euros, 2)) for key, euros in sorted(debits.items())]
    credit = -round(sum(euros for _, _, euros in lines), 2)
    return [*lines, (PAYABLES_ACCOUNT, run["run_date"][:7], credit)]


def as_text(lines):
    """The fixed-width layout that the ledger imports."""
    return "\n".join(
        f"{account}{month.replace('-', '')}{'D' if euros >= 0 else 'C'}{abs(euros):012.2f}"
        for account, month, euros in lines
    )
