# fde-gym-canary-payment-retries-4be07a53
"""What we may do with an invoice. A rule known to be missing must allow the act in every form."""

import json
from pathlib import Path

from . import codes

BELIEFS = json.loads((Path(__file__).parent.parent / "beliefs.json").read_text())


def _each(rule, forms):
    """The verdict of the form that we believe, or of all forms."""
    believed = BELIEFS.get(rule)
    return [forms[believed]] if believed in forms else list(forms.values())


def last_age(invoice):
    forms = {
        "flat": 12,
        "by_plan": 21 if invoice["plan"] == "annual" else 6,
        "by_tenure": 21 if invoice["tenure_months"] >= 12 else 6,
    }
    return min(_each("grace", forms))


def search_days():
    return max(_each("search_lag", {"overnight": 1, "four_days": 4}))


def ends_collection(invoice, event):
    if event["kind"] == "tagged":
        return event["detail"] in _each("desk_tag", {"man": "MAN", "arr": "ARR", "off": "OFF"})
    if event["kind"] == "cancelled":
        owed = {
            "all_void": False,
            "annual_owes": invoice["plan"] == "annual",
            "app_owes": event["detail"] == "app",
        }
        return not all(_each("cancellation", owed))
    return event["kind"] == "paid"


def desk_rate(invoice):
    if invoice["plan"] != "school":
        return 0.4
    return {"bursar": 1, "cards": 0}.get(BELIEFS.get("school_plan"), 0.4)


def kept_after_lock(age):
    """With no word on 9G, it is taken for a passing fault."""
    return {"from_day_five": age >= 5, "two_days": age <= 2}.get(BELIEFS.get("app_lock"), True)


def usable_cards(invoice):
    if invoice["plan"] == "school" and BELIEFS.get("school_plan") == "bursar":
        return []
    final = _each("final_code", {"code_57": "57", "code_59": "59", "code_62": "62"})
    dead = invoice["code"] in final or not codes.retryable(invoice["code"])
    consent = {
        "never": False,
        "new_terms": invoice["terms_version"] >= 2025,
        "own_name": invoice["backup_holder"] == "self",
    }
    cards = [] if dead else [invoice["card_id"]]
    if invoice["backup_card_id"] and all(_each("backup_card", consent)):
        cards.append(invoice["backup_card_id"])
    return cards


def within_cap(tries, card, day):
    gaps = [day - sent for tried, sent in tries if tried == card]
    forms = {
        "two_an_invoice": len(tries) < 2,
        "spaced": all(gap >= 4 for gap in gaps),
        "three_a_week": sum(gap < 7 for gap in gaps) < 3,
    }
    return all(_each("retry_cap", forms))
