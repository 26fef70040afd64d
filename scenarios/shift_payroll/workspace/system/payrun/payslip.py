"""The text of a payslip. The bureau adds taxes and benefits."""


def gross_pay(slip):
    return round(slip["earnings"] + slip["adjustment"], 2)


def render(worker_id, week, slip):
    lines = [
        f"Piñon Staffing: {worker_id}, week of {week}",
        f"  Earnings    {slip['earnings']:>10.2f}",
    ]
    if slip["adjustment"]:
        label = "Back pay" if slip["adjustment"] > 0 else "Recovery"
        lines.append(f"  {label:<12}{slip['adjustment']:>10.2f}")
    lines.append(f"  Gross       {gross_pay(slip):>10.2f}")
    return "\n".join(lines)
