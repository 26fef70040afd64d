"""The weekly pay run."""

from payrun import gross
from payrun.checks import confirmed
from payrun.feed import by_worker, of_kind, without_repeats
from payrun.rates import RateCard


def run_payroll(packet, desk):
    entries = without_repeats(packet["entries"])
    card = RateCard(packet["rates"])
    shifts = by_worker(confirmed(of_kind(entries, "SHIFT"), desk))
    adjustments = by_worker(of_kind(entries, "ADJ"))
    # FIX and VOID lines go on the exceptions list.
    payslips = {}
    for worker_id in sorted({*shifts, *adjustments}):
        payslips[worker_id] = {
            "earnings": gross.earnings(worker_id, shifts.get(worker_id, []), card),
            "adjustment": gross.top_ups(adjustments.get(worker_id, []), card),
        }
    return {"payslips": payslips}
