"""The payments of a run, and the advice that each carrier gets with its money."""


def payments(run, cases):
    withheld = {case["invoice"]: case["amount"] for case in cases if case["action"] == "short_pay"}
    return [
        {
            "invoice": invoice["invoice"],
            "carrier": invoice["carrier"],
            "currency": invoice["currency"],
            "billed": invoice["total"],
            "paid": round(invoice["total"] - withheld.get(invoice["invoice"], 0), 2),
        }
        for invoice in run["invoices"]
    ]


def advice(run, cases, code):
    carrier = next(row for row in run["carriers"] if row["carrier"] == code)
    lines = [f"Remittance advice for {carrier['name']}, {run['run_date']}"]
    total = 0
    for payment in payments(run, cases):
        if payment["carrier"] != code:
            continue
        total += payment["paid"]
        line = f"{payment['invoice']}  {payment['paid']:>12.2f}"
        if payment["paid"] < payment["billed"]:
            line += f"  (billed {payment['billed']:.2f}, differs from agreed rate)"
        lines.append(line)
    lines.append(f"Total {total:.2f} {carrier['currency']}")
    return "\n".join(lines)
