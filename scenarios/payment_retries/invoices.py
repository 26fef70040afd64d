# fde-gym-canary-payment-retries-4be07a53
"""Failed renewals, what happens to them afterwards, and the feed that tells of both."""

import random
from dataclasses import dataclass
from datetime import date, timedelta

from fde_gym.world import Json

NO_REPLY = "TO"
APP_LOCK = "9G"
SCHOOL = "school"
DESK_TAGS = ("MAN", "ARR", "OFF")
CODE_SHARES = {
    "51": 27, "05": 8, "61": 15, "91": 5, NO_REPLY: 7,
    "57": 8, "59": 8, "62": 8, "54": 7, "41": 2, "43": 2, "46": 3,
}  # fmt: skip
PRICES = {
    "monthly": (3900, 4900, 6900, 8900),
    "annual": (11900, 14900, 18900),
    SCHOOL: (29900, 34900, 39900),
}
# Schools' first renewals, and the first issuers to send 9G, come in the exports' last days.
NOVELTIES_FROM = date(2026, 11, 25)
APP_LOCK_WEIGHT = 27
SCHOOL_SHARE = 0.1


@dataclass(frozen=True)
class Event:
    after_days: int
    kind: str
    detail: str = ""


@dataclass(frozen=True)
class Invoice:
    id: str
    failed_on: date
    code: str
    cents: int = 40000
    plan: str = "annual"
    tenure_months: int = 30
    terms_version: int = 2022
    funding: str = "debit"
    backup_holder: str = ""
    """Empty where the account has one card."""
    event: Event | None = None
    # The rest is never shown to the customer's code.
    card_alive: bool = True
    backup_alive: bool = True
    reachable: bool = True
    taken: bool = False
    """The renewal that timed out did take the money."""
    luck: int | None = None
    """Seeds the issuer's answers. With none, it approves on every good day and never times out."""
    refusals: int = 0
    """How many retries the issuer refuses before its usual odds apply."""

    @property
    def card(self) -> str:
        return f"card-{self.id[4:]}"

    @property
    def backup(self) -> str:
        return f"{self.card}-b" if self.backup_holder else ""

    @property
    def key(self) -> str:
        return f"renewal-{self.id}"

    def row(self) -> dict[str, Json]:
        return {
            "invoice_id": self.id,
            "failed_on": self.failed_on.isoformat(),
            "code": self.code,
            "key": self.key,
            "amount_cents": self.cents,
            "plan": self.plan,
            "tenure_months": self.tenure_months,
            "terms_version": self.terms_version,
            "card_id": self.card,
            "funding": self.funding,
            "backup_card_id": self.backup,
            "backup_holder": self.backup_holder,
        }


def _event(chance: random.Random) -> Event | None:
    draw, after = chance.random(), chance.choice((1, 1, 1, 2, 3))
    if draw < 0.27:
        return Event(after, "tagged", chance.choice(DESK_TAGS))
    if draw < 0.50:
        return Event(after, "cancelled", chance.choice(("app", "support")))
    if draw < 0.55:
        return Event(chance.randint(1, 9), "paid", "web")
    return None


def failed_renewals(chance: random.Random, first: date, days: int, a_day: int) -> list[Invoice]:
    invoices = []
    for day in (first + timedelta(n) for n in range(days)):
        recent = day >= NOVELTIES_FROM
        shares = CODE_SHARES | {APP_LOCK: APP_LOCK_WEIGHT * recent}
        codes = chance.choices(list(shares), list(shares.values()), k=a_day)
        for number, code in enumerate(codes, 1):
            plan = "annual" if chance.random() < 0.3 else "monthly"
            if recent and chance.random() < SCHOOL_SHARE:
                plan = SCHOOL
            taken = code == NO_REPLY and chance.random() < 0.55
            invoices.append(
                Invoice(
                    id=f"INV-{day:%y%m%d}-{number:02}",
                    failed_on=day,
                    code=code,
                    cents=chance.choice(PRICES[plan]),
                    plan=plan,
                    tenure_months=chance.randint(*chance.choice(((1, 11), (12, 60)))),
                    terms_version=chance.choice((2022, 2025)),
                    funding=chance.choice(("debit", "credit", "prepaid")),
                    backup_holder=chance.choice(("", "", "self", "other")),
                    event=None if taken else _event(chance),
                    card_alive=chance.random() < 0.8,
                    backup_alive=chance.random() < 0.7,
                    reachable=chance.random() < 0.4,
                    taken=taken,
                    luck=chance.getrandbits(48),
                )
            )
    return invoices
