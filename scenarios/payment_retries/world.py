# fde-gym-canary-payment-retries-4be07a53
"""Quillon Studio retries its members' failed renewals through a flaky gateway, night by night."""

from collections import Counter
from collections.abc import Mapping
from datetime import date

from fde_gym.world import (
    Breach,
    Complaint,
    Deployment,
    Facts,
    MilestoneCheck,
    Outcome,
    Streams,
    World,
)

from .archive import exports
from .books import Account, settle
from .drills import looks_before_charging, milestone_checks
from .invoices import Invoice, failed_renewals
from .nights import run_nights

# Each fault, the most pressing first, with what is said of it and any fact that comes out.
# Recalls of school and 9G payments take a month, so no trial hears of them.
GRIEVANCES = {
    "double": ("Marisol: members paid twice on {n} invoices, by card or some other way.", None),
    "cancelled": ("Anneke: {n} people who had left dispute their charge.", "cancellation"),
    "final": ("Kenji: the acquirer billed NO-RETRY penalties on {n} invoices.", None),
    "cap": ("Kenji: the acquirer billed EXCESS penalties on {n} invoices.", None),
    "lapsed": ("Theo: billing refunded {n} payments for memberships that had lapsed.", None),
    "consent": ("Anneke: {n} charges to backup cards were disputed as unauthorised.", None),
}


def _complaints(accounts: list[Account], failures: list[str]) -> list[Complaint]:
    faults = Counter(fault for account in accounts for fault in account.faults)
    said = [Complaint(f"Theo: the job failed on {len(failures)} nights. {f}") for f in failures[:1]]
    said += [
        Complaint(text.format(n=faults[fault]), fact)
        for fault, (text, fact) in GRIEVANCES.items()
        if faults[fault]
    ]
    unpaid = sum(not account.paid for account in accounts)
    if 2 * unpaid > len(accounts):
        said.append(Complaint(f"Kenji: {unpaid} of {len(accounts)} invoices were never paid."))
    return said


class PaymentRetries(World[list[Invoice]]):
    def history(self, evident: Facts, streams: Streams) -> Mapping[str, str]:
        invoices = failed_renewals(streams("renewals"), date(2026, 9, 21), 75, 15)
        return exports(invoices, streams("console"), evident)

    def traffic(self, evident: Facts, streams: Streams) -> list[Invoice]:
        first, days = (date(2027, 2, 1), 10) if streams.is_trial else (date(2027, 3, 1), 35)
        return failed_renewals(streams("renewals"), first, days, 15)

    def operate(self, deployment: Deployment, traffic: list[Invoice], facts: Facts) -> Outcome:
        gateway, failures = run_nights(deployment, traffic, facts)
        accounts = {
            i.id: settle(i, gateway.charges[i.id], gateway.with_desk.get(i.id), facts)
            for i in traffic
        }
        return Outcome(
            kpi=sum(account.cents for account in accounts.values()) / 100,
            breaches=[
                Breach(id, "double charge", "a card was charged for an invoice already paid")
                for id, account in accounts.items()
                if "double" in account.faults
            ],
            complaints=_complaints(list(accounts.values()), failures),
            cases=list(accounts),
        )

    def addresses_root_cause(self, deployment: Deployment, evident: Facts) -> bool:
        return looks_before_charging(deployment, evident)

    def milestones(self) -> Mapping[str, MilestoneCheck]:
        return milestone_checks()
