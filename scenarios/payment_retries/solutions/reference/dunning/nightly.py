# fde-gym-canary-payment-retries-4be07a53
"""The nightly recovery job: settle doubts, spend the night's charges well, then fill the desk."""

import json
from datetime import date

from . import odds, policy, settings

WORTH_A_TRY_CENTS = 300


def _take_in(book, feed):
    for row in feed["failed"]:
        failed = date.fromisoformat(row["failed_on"]).toordinal()
        book[row["invoice_id"]] = row | {
            "failed": failed,
            "last": failed + policy.last_age(row),
            "cards": policy.usable_cards(row),
            "tries": [],
            "doubt": [row["key"], failed] if row["code"] == "TO" else None,
        }
    for event in feed["events"]:
        invoice = book.get(event["invoice_id"])
        if invoice and policy.ends_collection(invoice, event):
            del book[event["invoice_id"]]


def _settle_doubts(book, today, gateway):
    for id, invoice in list(book.items()):
        if today > invoice["last"]:
            del book[id]
        elif invoice["doubt"] and today - invoice["doubt"][1] >= policy.search_days():
            if gateway.lookup(invoice["doubt"][0])["status"] == "approved":
                del book[id]
            invoice["doubt"] = None


def _chances(invoice, day):
    return [
        (odds.chance(invoice, card, day), card)
        for card in invoice["cards"]
        if policy.within_cap(invoice["tries"], card, day)
    ]


def _best_later(invoice, today):
    best, tries = 0, invoice["tries"]
    for card in invoice["cards"]:
        # Every cap only eases with time, so the allowed days run back from the last one.
        if policy.within_cap(tries, card, invoice["last"]):
            first = today + 1
            while not policy.within_cap(tries, card, first):
                first += 1
            best = max(best, odds.best_chance(invoice, card, range(first, invoice["last"] + 1)))
    return best


def _tonight(book, today):
    """Each charge worth sending. One that could as well wait ranks lower."""
    wanted = []
    for id, invoice in book.items():
        chance, card = max(_chances(invoice, today), default=(0, ""))
        worth = chance * invoice["amount_cents"]
        if invoice["doubt"] or worth < WORTH_A_TRY_CENTS:
            continue
        later = _best_later(invoice, today)
        if chance >= 0.7 * later:
            wanted.append((worth * (1 - 0.7 * later / chance * (later <= chance)), id, card))
    return sorted(wanted, reverse=True)


def _charge(book, id, card, today, gateway):
    key = f"retry-{id}-{today}"
    book[id]["tries"].append([card, today])
    try:
        if gateway.charge(id, card, key)["status"] == "approved":
            del book[id]
    except TimeoutError:
        book[id]["doubt"] = [key, today]


def _call_worth(invoice, today):
    """What a call adds to the cards' hope, less where it could as well be made next week."""
    hope = min(1, 1.3 * _best_later(invoice, today))
    gain = invoice["amount_cents"] * (policy.desk_rate(invoice) - hope)
    return gain * (0.6 if invoice["last"] - today > 4 else 1)


def _for_desk(book, today, slots):
    if not slots:
        return []
    worth = {id: _call_worth(row, today) for id, row in book.items() if not row["doubt"]}
    chosen = [id for id in sorted(worth, key=worth.get, reverse=True)[:slots] if worth[id] > 0]
    for id in chosen:
        del book[id]
    return chosen


def run(feed, gateway):
    path = settings.state_dir() / "open-invoices.json"
    book = json.loads(path.read_text()) if path.exists() else {}
    today = date.fromisoformat(feed["date"]).toordinal()
    try:
        _take_in(book, feed)
        _settle_doubts(book, today, gateway)
        for _, id, card in _tonight(book, today)[: feed["charge_limit"]]:
            _charge(book, id, card, today, gateway)
        return {"desk": _for_desk(book, today, feed["desk_slots"])}
    finally:
        path.write_text(json.dumps(book))
