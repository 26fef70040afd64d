"""Converts between euros and the currencies that carriers bill in."""


def fixing(fx, currency, day):
    """Units to the euro on a day. There is no fixing at weekends."""
    if currency == "EUR":
        return 1.0
    for row in reversed(fx):
        if row["date"] <= day:
            return row[currency]
    raise LookupError(f"no {currency} fixing on or before {day}")


def to_invoice_currency(euros, invoice, fx):
    # Same date as the ledger posting. Not checked with Treasury since the contracts were renewed.
    return euros * fixing(fx, invoice["currency"], invoice["invoice_date"])


def to_euros(amount, invoice, fx):
    return amount / fixing(fx, invoice["currency"], invoice["invoice_date"])
