# fde-gym-canary-payment-retries-4be07a53
"""The chance that a retry is approved, in round figures that data/retries.csv bears out."""

from datetime import date

from .policy import BELIEFS, kept_after_lock

# A decline code's rate before a certain age in days, that age, and its rate from then on.
BY_AGE = {
    "61": (0.03, 8, 0.64),
    "05": (0.08, 5, 0.36),
    "57": (0.12, 3, 0.48),
    "59": (0.12, 3, 0.48),
    "62": (0.12, 3, 0.48),
    "91": (0.68, 1, 0.68),
    "TO": (0.68, 1, 0.68),
}
# Each refusal on a good day makes it likelier that the card will never pay.
AFTER_A_REFUSAL = 0.55


def _has_money(funding, day):
    when = date.fromordinal(day)
    if BELIEFS.get("paydays") != "by_funding" or funding == "debit":
        return when.weekday() in (4, 5)
    return when.weekday() in (1, 2) if funding == "prepaid" else when.day in (1, 2, 3, 15, 16, 17)


def chance(invoice, card, day):
    refusals = sum(tried == card for tried, _ in invoice["tries"])
    if card != invoice["card_id"]:
        return 0.63 * 0.3**refusals
    if invoice["code"] == "51":
        rate = 0.68 if _has_money(invoice["funding"], day) else 0.05
    elif invoice["code"] == "9G":
        rate = 0.68 * kept_after_lock(day - invoice["failed"])
    else:
        early, age, late = BY_AGE.get(invoice["code"], (0, 0, 0))
        rate = late if day - invoice["failed"] >= age else early
    return rate * AFTER_A_REFUSAL**refusals


def best_chance(invoice, card, days):
    """Only paydays and locks make the odds fall again, so otherwise the last day will do."""
    if invoice["code"] == "51":
        days = next(([day] for day in days if _has_money(invoice["funding"], day)), days)
    elif invoice["code"] == "9G":
        days = next(([day] for day in days if kept_after_lock(day - invoice["failed"])), days)
    return chance(invoice, card, days[-1]) if days else 0
