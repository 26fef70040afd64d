"""The printed statement that goes with a month's claims."""


def credit_usd(hours, rig):
    return round(hours * int(rig["day_rate_usd"]) / 24, 2)


def render(packet, result):
    out = [f"Downtime credit claim, {packet['month']}", ""]
    total = 0.0
    for rig in packet["rigs"]:
        lines = result["claims"].get(rig["rig"])
        if not lines:
            continue
        out.append(f"{rig['rig']} at ${int(rig['day_rate_usd']):,} a day")
        for line in lines:
            amount = credit_usd(line["hours"], rig)
            total += amount
            out.append(f"  {line['event_id']}  {line['hours']:6.2f} h  ${amount:>10,.2f}")
    out += ["", f"Total claimed: ${total:,.2f}"]
    if result["review"]:
        out.append("For review: " + ", ".join(result["review"]))
    return "\n".join(out)
