"""The freight spend summary for the controller's pack."""

from collections import Counter

from .currency import to_euros
from .matching import unmatched


def by_carrier(run):
    spend = Counter()
    for invoice in run["invoices"]:
        spend[invoice["carrier"]] += to_euros(invoice["total"], invoice, run["fx"])
    return spend


def identified_savings(run, cases):
    """What the audit asked for. What comes of it is in the disputes log."""
    invoices = {invoice["invoice"]: invoice for invoice in run["invoices"]}
    return sum(
        to_euros(case.get("amount", 0), invoices[case["invoice"]], run["fx"]) for case in cases
    )


def summary(run, cases):
    lines = [f"Payment run of {run['run_date']}"]
    lines += [f"  {code}  {euros:>12,.0f} EUR" for code, euros in by_carrier(run).most_common()]
    lines.append(f"Cases opened: {len(cases)}")
    lines.append(f"Savings identified: {identified_savings(run, cases):,.0f} EUR")
    lines.append(f"Paid unchecked: {len(unmatched(run['invoices'], run['shipments']))}")
    return "\n".join(lines)


def by_lane(run):
    """Loads and booked tonnes on each lane, which Procurement takes into its tenders."""
    lanes = {}
    for shipment in run["shipments"]:
        lane = lanes.setdefault(shipment["lane"], {"loads": 0, "tonnes": 0.0})
        lane["loads"] += 1
        lane["tonnes"] += shipment["booked_kg"] / 1000
    return lanes
