"""Hours to invoice to each client. Invoices go out on the day of the pay run."""

from collections import Counter

from payrun.feed import of_kind, without_repeats
from payrun.hours import shift_hours
from payrun.rates import RateCard

MARKUP = 1.45


def billable(packet):
    return of_kind(without_repeats(packet["entries"]), "SHIFT")


def draft_invoices(packet):
    card = RateCard(packet["rates"])
    hours, dollars = Counter(), Counter()
    for shift in billable(packet):
        hours[shift["site_id"]] += shift_hours(shift)
        dollars[shift["site_id"]] += shift_hours(shift) * card.for_entry(shift) * MARKUP
    return [
        {
            "client": site["name"],
            "hours": round(hours[site["site_id"]], 2),
            "amount": round(dollars[site["site_id"]], 2),
        }
        for site in packet["sites"]
        if hours[site["site_id"]]
    ]


def invoice_list(packet):
    invoices = draft_invoices(packet)
    lines = [f"{i['client']:<28}{i['hours']:>9.2f} h{i['amount']:>12.2f}" for i in invoices]
    lines.append(f"{'Total':<39}{sum(i['amount'] for i in invoices):>12.2f}")
    return "\n".join(lines)
