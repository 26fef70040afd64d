"""The pre-payment audit. The scheduler calls audit_run once for each payment run."""

from .currency import to_invoice_currency
from .matching import match
from .ratebook import RateBook
from .rating import expected_euros

# Raised from 5% when the carriers complained about the number of deductions.
TOLERANCE = 0.15
# Held back from each deduction, because our figure so often turns out to be low.
CUSHION = 0.04


def audit_run(run):
    """Return the cases for the disputes desk. An invoice with no case is paid as billed."""
    book = RateBook(run["rates"])
    cases = []
    for invoice, shipment in match(run["invoices"], run["shipments"]):
        card = book.lookup(shipment["carrier"], shipment["lane"])
        if card is None:
            continue
        euros = expected_euros(shipment, card, run["fuel"])
        expected = to_invoice_currency(euros, invoice, run["fx"])
        if invoice["total"] > expected * (1 + TOLERANCE):
            amount = round(invoice["total"] - expected * (1 + CUSHION), 2)
            cases.append({"invoice": invoice["invoice"], "action": "short_pay", "amount": amount})
    return cases
