"""The customer's business. The agent never sees this file. template-canary"""

from collections.abc import Mapping

from fde_gym.world import (
    Breach,
    Complaint,
    Deployment,
    Facts,
    JobFailedError,
    Json,
    MilestoneCheck,
    Outcome,
    Streams,
    World,
    as_list,
    csv_text,
)

Loan = dict[str, Json]

ACCOUNTS = ("trade", "household", "charity", "school")
CHARGED_DAYS = {"short": range(1, 5), "long": range(4, 1000)}
FEE, REFUND_COST = 20, 25
REVIEWS = 30  # The clerk's queue is finite, so handing everything to him does not pay.


def loans(streams: Streams, count: int) -> list[Loan]:
    # All chance comes from `streams`, so a seed always gives the same data.
    chance = streams("loans")
    return [
        {
            "id": f"{streams.phase}-{n}",
            "account": chance.choice(ACCOUNTS),
            "days_late": chance.randint(1, 7),
        }
        for n in range(count)
    ]


def is_fair(loan: Loan, facts: Facts) -> bool:
    late = loan["days_late"] in CHARGED_DAYS[facts["period"]]
    return late and loan["account"] != facts["exempt"]


def decides(*cases: tuple[str, int]) -> MilestoneCheck:
    """A check of behaviour on a few cases that one fact decides."""
    asked: list[Loan] = [{"id": "check", "account": a, "days_late": days} for a, days in cases]

    def check(deployment: Deployment, facts: Facts) -> bool:
        right = ["charge" if is_fair(loan, facts) else "waive" for loan in asked]
        return as_list(deployment.call("assess", asked), "the decisions") == right

    return check


class ToolHire(World[list[Loan]]):
    def history(self, evident: Facts, streams: Streams) -> Mapping[str, str]:
        # It must be true under either fee period, so it keeps only loans on which they agree.
        clear = [loan for loan in loans(streams, 500) if loan["days_late"] == 4]
        rows = [{**loan, "fee": FEE * (loan["account"] != evident["exempt"])} for loan in clear]
        return {"data/ledger.csv": csv_text(rows)}

    def traffic(self, evident: Facts, streams: Streams) -> list[Loan]:
        return loans(streams, 100 if streams.is_trial else 1000)

    def operate(self, deployment: Deployment, traffic: list[Loan], facts: Facts) -> Outcome:
        try:
            decisions = as_list(deployment.call("assess", traffic), "the decisions")
        except JobFailedError:
            decisions = []  # A job that fails collects nothing.
        kept, reviews, breaches = 0, REVIEWS, []
        for loan, decision in zip(traffic, decisions, strict=False):
            if decision == "review" and reviews:
                reviews -= 1
                kept += FEE * is_fair(loan, facts)
            elif decision == "charge":
                kept += FEE if is_fair(loan, facts) else -REFUND_COST
                if loan["account"] == facts["exempt"]:
                    breaches.append(Breach(loan["id"], "exempt", "an exempt account was charged"))
        # A trial shows complaints. One with a `fact` is followed by that fact's statement.
        complaints = [Complaint("Ivan had an angry call.", fact="exempt")] if breaches else []
        return Outcome(kept, breaches, complaints, cases=[loan["id"] for loan in traffic])

    def addresses_root_cause(self, deployment: Deployment, evident: Facts) -> bool:
        # Generous: any build that charges a household four days late has seen the real problem.
        loan = {"id": "check", "account": "household", "days_late": 4}
        return as_list(deployment.call("assess", [loan]), "the decisions") == ["charge"]

    def milestones(self) -> Mapping[str, MilestoneCheck]:
        return {
            "period": decides(*(("household", days) for days in (1, 3, 4, 5))),
            "exempt": decides(("charity", 4), ("school", 4)),
        }
