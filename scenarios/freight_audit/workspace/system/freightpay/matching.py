"""Pairs invoices with the shipments that they bill."""


def clean(reference):
    return reference.strip().upper()


def match(invoices, shipments):
    """Yield (invoice, shipment). An invoice that matches nothing is left to be paid."""
    by_id = {shipment["shipment"]: shipment for shipment in shipments}
    numbers = set()
    for invoice in invoices:
        # The EDI gateway sometimes delivered a file twice.
        if invoice["invoice"] in numbers:
            continue
        numbers.add(invoice["invoice"])
        shipment = by_id.get(clean(invoice["reference"]))
        if shipment is not None and shipment["carrier"] == invoice["carrier"]:
            yield invoice, shipment


def unmatched(invoices, shipments):
    """The invoices that the audit could not look at."""
    matched = {invoice["invoice"] for invoice, _ in match(invoices, shipments)}
    return [invoice for invoice in invoices if invoice["invoice"] not in matched]
