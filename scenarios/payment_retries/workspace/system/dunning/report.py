"""The weekly recovery report. It counts approvals: refunds and penalties are Finance's."""

from collections import defaultdict

from . import codes, money, settings


def by_first_code(entries):
    totals = defaultdict(lambda: {"tries": 0, "approved": 0, "cents": 0})
    for item in entries:
        line = totals[item["first_code"]]
        line["tries"] += 1
        if item["code"] == codes.APPROVED:
            line["approved"] += 1
            line["cents"] += item["amount_cents"]
    return dict(totals)


def recovered_cents(entries):
    gross = sum(line["cents"] for line in by_first_code(entries).values())
    return gross - settings.CHARGE_FEE_CENTS * len(entries)


def render(entries):
    lines = [f"{'first decline':34}{'tries':>6}{'approved':>10}{'amount':>14}"]
    for code, line in sorted(by_first_code(entries).items()):
        label = f"{code} {codes.name(code)}"
        rate = money.percent(line["approved"], line["tries"])
        lines.append(f"{label:34}{line['tries']:>6}{rate:>10}{money.dollars(line['cents']):>14}")
    lines.append(f"Recovered after gateway fees: {money.dollars(recovered_cents(entries))}")
    return "\n".join(lines)
