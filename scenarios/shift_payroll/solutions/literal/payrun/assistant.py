# fde-gym-canary-shift-payroll-4be81d07
"""Answers a worker's questions about a week's pay."""

from payrun.feed import by_worker, of_kind
from payrun.hours import shift_hours
from payrun.payslip import render


def answer(question, worker_id, packet, result):
    asked = question.lower()
    mine = by_worker(packet["entries"]).get(worker_id, [])
    if "hour" in asked or "shift" in asked:
        shifts = of_kind(mine, "SHIFT")
        return f"We have {len(shifts)} shifts for you, {sum(map(shift_hours, shifts)):.2f} hours."
    if "rate" in asked:
        rows = [row for row in packet["rates"] if row["worker_id"] == worker_id]
        return "; ".join(f"${r['hourly']} at {r['site_id']} from {r['effective']}" for r in rows)
    if "correct" in asked or "wrong" in asked:
        return f"Corrections received for you this week: {len(of_kind(mine, 'FIX'))}."
    if worker_id in result["payslips"]:
        return render(worker_id, packet["week"], result["payslips"][worker_id])
    return "You have no payslip for this week. Please call the pay desk."
