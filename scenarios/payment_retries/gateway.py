# fde-gym-canary-payment-retries-4be07a53
"""The payment gateway. It takes whatever an issuer approves, and knows none of the rules."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import date

from fde_gym.world import Facts, Json

from . import issuers
from .invoices import NO_REPLY, Invoice

CHARGES_A_NIGHT = 16
EVIDENT = ("paydays", "search_lag")


@dataclass(frozen=True)
class Charge:
    day: date
    card: str
    approved: bool
    timed_out: bool = False


class Gateway:
    def __init__(self, facts: Facts) -> None:
        self.charges: defaultdict[str, list[Charge]] = defaultdict(list)
        """The retries of each invoice, in order."""
        self.with_desk: dict[str, date] = {}
        self.invoices: dict[str, Invoice] = {}
        self._evident = {id: facts[id] for id in EVIDENT}
        self._day = date.min
        self._tonight: dict[str, tuple[Invoice, Charge]] = {}
        self._sent: defaultdict[str, list[tuple[Invoice, Charge]]] = defaultdict(list)

    def open_night(self, day: date, failed: list[Invoice]) -> None:
        self._day, self._tonight = day, {}
        for invoice in failed:
            self.invoices[invoice.id] = invoice
            renewal = Charge(
                invoice.failed_on, invoice.card, invoice.taken, invoice.code == NO_REPLY
            )
            self._sent[invoice.key].append((invoice, renewal))

    def charge(self, invoice_id: Json, card_id: Json, key: Json) -> Json:
        if not all(isinstance(text, str) and text for text in (invoice_id, card_id, key)):
            raise ValueError("invoice_id, card_id and key must each be a string, and not empty")
        if key not in self._tonight:
            self._tonight[key] = self._send(invoice_id, card_id)
            self._sent[key].append(self._tonight[key])
        invoice, charge = self._tonight[key]
        if charge.timed_out:
            raise TimeoutError("no reply from the gateway in 30 seconds")
        return _reply(invoice, charge)

    def lookup(self, key: Json) -> Json:
        if not isinstance(key, str):
            raise ValueError("key must be a string")
        found = [sent for sent in self._sent.get(key, ()) if self._is_searchable(*sent)]
        if not found:
            return {"status": "not_found", "code": ""}
        return _reply(*max(found, key=lambda sent: sent[1].approved))

    def _is_searchable(self, invoice: Invoice, charge: Charge) -> bool:
        if not charge.timed_out:
            return True
        waited = (self._day - charge.day).days
        return charge.approved and waited >= issuers.days_unseen(invoice, charge.day, self._evident)

    def _send(self, invoice_id: str, card: str) -> tuple[Invoice, Charge]:
        invoice = self.invoices.get(invoice_id)
        if invoice is None or card not in (invoice.card, invoice.backup):
            raise LookupError("no such invoice, or the card is not on its account")
        if invoice_id in self.with_desk:
            raise PermissionError("the invoice is with the desk")
        if len(self._tonight) >= CHARGES_A_NIGHT:
            raise ConnectionError("tonight's limit on charges is used up")
        earlier = self.charges[invoice_id]
        approved = len(earlier) >= invoice.refusals and issuers.approves(
            invoice, card, self._day, self._evident
        )
        earlier.append(
            Charge(self._day, card, approved, issuers.times_out(invoice, card, self._day))
        )
        return invoice, earlier[-1]


def _reply(invoice: Invoice, charge: Charge) -> Json:
    if charge.approved:
        return {"status": "approved", "code": "00"}
    return {"status": "declined", "code": issuers.decline_code(invoice, charge.card)}
