# fde-gym-canary-payment-retries-4be07a53
"""What card issuers and the gateway's search do. No private fact is read here."""

import hashlib
from datetime import date

from fde_gym.world import Facts

from .invoices import APP_LOCK, NO_REPLY, Invoice

TIMEOUT_SHARE = 0.07
SLOWEST_SEARCH_DAYS = 4


def _roll(invoice: Invoice, *about: object) -> float:
    """A draw that is fixed in advance, so that asking twice on one day changes nothing."""
    if invoice.luck is None:
        return 0.3
    digest = hashlib.blake2b(f"{invoice.luck}{about}".encode(), digest_size=4).digest()
    return int.from_bytes(digest) / 2**32


def in_funds(funding: str, day: date, paydays: str) -> bool:
    if paydays == "fridays" or funding == "debit":
        return day.weekday() in (4, 5)
    if funding == "prepaid":
        return day.weekday() in (1, 2)
    return day.day in (1, 2, 3, 15, 16, 17)


def _odds(invoice: Invoice, day: date, paydays: str) -> float:
    age = (day - invoice.failed_on).days
    match invoice.code:
        case "51":
            return 0.85 if in_funds(invoice.funding, day, paydays) else 0.06
        case "61":
            return 0.8 if age >= 8 else 0.04
        case "05":
            return 0.45 if age >= 5 else 0.1
        case "57" | "59" | "62":
            return 0.6 if age >= 3 else 0.15
        case code if code in ("91", NO_REPLY, APP_LOCK):
            return 0.85
    return 0.0


def approves(invoice: Invoice, card: str, day: date, evident: Facts) -> bool:
    if card == invoice.card:
        odds = invoice.card_alive * _odds(invoice, day, evident["paydays"])
    else:
        odds = invoice.backup_alive * 0.9
    return _roll(invoice, card, day.toordinal()) < odds


def decline_code(invoice: Invoice, card: str) -> str:
    if card != invoice.card:
        return "05"
    return "91" if invoice.code == NO_REPLY else invoice.code


def times_out(invoice: Invoice, card: str, day: date) -> bool:
    return _roll(invoice, "line", card, day.toordinal()) < TIMEOUT_SHARE


def days_unseen(invoice: Invoice, day: date, evident: Facts) -> int:
    """How long a payment whose reply was lost stays out of the gateway's search."""
    if evident["search_lag"] == "overnight":
        return 1
    return 1 + int(_roll(invoice, "search", day.toordinal()) * SLOWEST_SEARCH_DAYS)
