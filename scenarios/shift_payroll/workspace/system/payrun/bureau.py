"""The fixed-width file that the payroll bureau pays from."""

from payrun.payslip import gross_pay

COMPANY = "PINON01"


def cents(slip):
    """The bureau rejects a negative amount."""
    return max(round(gross_pay(slip) * 100), 0)


def bureau_file(week, payslips):
    amounts = {worker_id: cents(slip) for worker_id, slip in sorted(payslips.items())}
    amounts = {worker_id: amount for worker_id, amount in amounts.items() if amount}
    lines = [f"H{COMPANY}{week.replace('-', '')}"]
    lines += [f"D{worker_id:<8}{amount:010}" for worker_id, amount in amounts.items()]
    lines.append(f"T{len(amounts):06}{sum(amounts.values()):012}")
    return "\n".join(lines)
