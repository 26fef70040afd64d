# fde-gym-canary-freight-audit-5b08d3e6
"""Answers questions about the invoices of a payment run."""

import re

from .audit import audit_run
from .remittance import payments


def answer(question, run):
    paid = payments(run, audit_run(run))
    if number := re.search(r"INV-\d+-\d+", question.upper()):
        found = [payment for payment in paid if payment["invoice"] == number[0]]
    else:
        words = set(re.findall(r"\w+", question.upper()))
        found = [payment for payment in paid if payment["carrier"] in words]
    if not found:
        return "Give me an invoice number or a carrier code from this payment run."
    return "\n".join(
        f"{p['invoice']}: {p['paid']:.2f} of {p['billed']:.2f} {p['currency']} "
        f"is paid on {run['run_date']}."
        for p in found
    )
