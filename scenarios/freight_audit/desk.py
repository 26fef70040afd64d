# fde-gym-canary-freight-audit-5b08d3e6
"""The disputes desk works a run's cases until its time is gone, and the carriers answer."""

from collections import defaultdict
from dataclasses import dataclass, field

from fde_gym.world import (
    Breach,
    Complaint,
    Deployment,
    Facts,
    JobFailedError,
    as_list,
    as_mapping,
    as_number,
)

from .billing import Bill, Run
from .market import BUDGET_RATES, CARRIERS
from .tariff import is_protected

ACTIONS = ("short_pay", "credit_request", "review")
CREDIT_REQUEST_YIELD = 0.5
REVIEW_MINUTES = 150
LOST_DISPUTE_EUR = 25
SLACK_EUR = 1.0


@dataclass(frozen=True)
class Case:
    bill: Bill
    action: str
    amount: float


def audit(deployment: Deployment, run: Run) -> list[Case]:
    """The cases that the delivered code opens. Only the first on an invoice counts."""
    bills = {bill.invoice["invoice"]: bill for bill in run.bills}
    cases: dict[str, Case] = {}
    for item in as_list(deployment.call("payment_run", run.argument()), "the result"):
        case = as_mapping(item, "a case")
        id, action = case.get("invoice"), case.get("action")
        if not isinstance(id, str) or id not in bills:
            raise JobFailedError(f"a case names {repr(id)[:40]}, which is no invoice of this run")
        if action not in ACTIONS:
            raise JobFailedError(f"the action on {id} should be one of {', '.join(ACTIONS)}")
        amount = 0.0
        if action != "review":
            amount = as_number(case.get("amount"), f"the amount on {id}", at_least=0)
        cases.setdefault(id, Case(bills[id], action, amount))
    return list(cases.values())


def shielded(run: Run, bill: Bill, facts: Facts) -> bool:
    carrier = next(c for c in run.tables["carriers"] if c["carrier"] == bill.invoice["carrier"])
    return is_protected(carrier, bill.invoice, facts)


def in_euros(amount: float, bill: Bill) -> float:
    return amount / BUDGET_RATES[bill.invoice["currency"]]


def kept(run: Run, euros: float, bill: Bill, action: str) -> float:
    share = run.habits[bill.invoice["carrier"]].kept
    return euros * share * (CREDIT_REQUEST_YIELD if action == "credit_request" else 1)


@dataclass
class Desk:
    facts: Facts
    net: float = 0.0
    breaches: list[Breach] = field(default_factory=list)
    notes: dict[str, list[str]] = field(default_factory=lambda: defaultdict(list))
    """Each kind of trouble, with the invoices or errors that caused it."""

    def work(self, run: Run, cases: list[Case]) -> None:
        left = run.desk_minutes
        rung: set[str] = set()
        for case in cases:
            id, code = case.bill.invoice["invoice"], case.bill.invoice["carrier"]
            protected = shielded(run, case.bill, self.facts)
            # The payment file leaves before the desk starts, so this holds for unworked cases too.
            if protected and case.action == "short_pay" and case.amount > 0:
                detail = f"{CARRIERS[code].name} was paid {case.amount:.2f} short"
                self.breaches.append(Breach(id, "a protected carrier was short-paid", detail))
            habit = run.habits[code]
            minutes = habit.minutes + habit.opening * (code not in rung)
            minutes += REVIEW_MINUTES * (case.action == "review")
            if minutes > left:
                self.notes["unworked"].append(id)
                continue
            left -= minutes
            rung.add(code)
            self._settle(run, case, protected)

    def _settle(self, run: Run, case: Case, protected: bool) -> None:
        bill = case.bill
        owed = max(0.0, in_euros(run.overcharge(bill, self.facts), bill))
        claimed = in_euros(case.amount, bill)
        if case.action == "review":
            self.net += kept(run, owed, bill, "credit_request" if protected else "short_pay")
        elif claimed <= owed + SLACK_EUR:
            self.net += kept(run, min(claimed, owed), bill, case.action)
        else:
            self.net -= LOST_DISPUTE_EUR
            self.notes["quoted" if bill.shipment["spot_eur"] else "lost"].append(
                bill.invoice["invoice"]
            )

    def complaints(self) -> list[Complaint]:
        found = [Complaint(f"A payment run opened no cases: {e}") for e in self.notes["failed"][:1]]
        for breach in self.breaches[:1]:
            text = f"Legal: on {breach.case}, {breach.detail}. That must never happen to them."
            found.append(Complaint(text))
        if quoted := self.notes["quoted"]:
            text = f"Transport: we lost {len(quoted)} disputes on spot loads, such as {quoted[0]}."
            found.append(Complaint(text, "spot"))
        if lost := self.notes["lost"]:
            text = f"Disputes: {len(lost)} claims on tariff loads were too high, such as {lost[0]}."
            found.append(Complaint(text))
        if unworked := self.notes["unworked"]:
            found.append(Complaint(f"Disputes: we had no time for {len(unworked)} cases."))
        return found
