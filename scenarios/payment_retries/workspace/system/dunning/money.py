"""Amounts are whole US cents everywhere, until someone has to read them."""


def dollars(cents):
    sign = "-" if cents < 0 else ""
    whole, part = divmod(abs(cents), 100)
    return f"{sign}${whole:,}.{part:02}"


def percent(part, whole):
    return f"{100 * part / whole:.0f}%" if whole else "n/a"
