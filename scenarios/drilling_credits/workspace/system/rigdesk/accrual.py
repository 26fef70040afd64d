"""The month's rig hire, for Finance to accrue before Tolliver's invoices arrive."""

from rigdesk.times import hours_in_month

GL_ACCOUNT = "6110-DRL"


def accruals(packet):
    """A journal line for each rig. Credits are left out: Finance books them only when paid."""
    days = round(hours_in_month(packet["month"]) / 24)
    return [
        {
            "account": GL_ACCOUNT,
            "rig": rig["rig"],
            "days": days,
            "usd": days * int(rig["day_rate_usd"]),
        }
        for rig in packet["rigs"]
    ]


def render(lines):
    out = [
        f"{line['account']}  {line['rig']}  {line['days']} days  ${line['usd']:>12,}"
        for line in lines
    ]
    out.append(f"Total to accrue: ${sum(line['usd'] for line in lines):,}")
    return "\n".join(out)
