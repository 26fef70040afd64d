# fde-gym-canary-shift-payroll-4be81d07
"""Piñon Staffing pays its temporary workers every week, while the past keeps changing."""

from collections.abc import Mapping
from datetime import date

from fde_gym.world import Complaint, Deployment, Facts, MilestoneCheck, Outcome, Streams, World

from .accounts import CALLS_A_RUN, Accounts
from .cases import milestone_checks, revisits_paid_weeks
from .feeds import exports
from .records import Season
from .seasons import season_of, staff

HISTORY_FROM = date(2026, 10, 5)
GO_LIVE = date(2027, 2, 8)
NOTICEABLE = 5.0


def _season(streams: Streams, monday: date, weeks: int, tag: str) -> Season:
    return season_of(streams("shifts"), staff(streams.shared("staff")), monday, weeks, tag)


class ShiftPayroll(World[Season]):
    def history(self, evident: Facts, streams: Streams) -> Mapping[str, str]:
        return exports(_season(streams, HISTORY_FROM, 13, "TS"), evident)

    def traffic(self, evident: Facts, streams: Streams) -> Season:
        weeks, tag = (7, "TP") if streams.is_trial else (12, "TL")
        return _season(streams, GO_LIVE, weeks, tag)

    def operate(self, deployment: Deployment, traffic: Season, facts: Facts) -> Outcome:
        accounts = Accounts(traffic, facts)
        accounts.run_season(deployment)
        return Outcome(
            kpi=round(accounts.cost, 2),
            breaches=accounts.breaches,
            complaints=_complaints(accounts),
            cases=[shift.id for shift in traffic.shifts],
        )

    def addresses_root_cause(self, deployment: Deployment, evident: Facts) -> bool:
        return revisits_paid_weeks(deployment, evident)

    def milestones(self) -> Mapping[str, MilestoneCheck]:
        return milestone_checks()


def _complaints(accounts: Accounts) -> list[Complaint]:
    said = [
        Complaint(f"Lorna Tso: A pay run failed, and nobody was paid that week: {failure}")
        for failure in accounts.failures[:1]
    ]
    said += [
        Complaint(f"Imogen Achebe: This must never go live: {breach.detail}.", fact="floor")
        for breach in accounts.breaches[:1]
    ]
    short = [-balance for balance in accounts.balances.values() if balance < -NOTICEABLE]
    over = [balance for balance in accounts.balances.values() if balance > NOTICEABLE]
    if short or over:
        said.append(
            Complaint(
                f"Lorna Tso: After the parallel run, {len(short)} workers were short by "
                f"${sum(short):,.0f} in all, and {len(over)} held ${sum(over):,.0f} too much. Some "
                "overpayment is always waiting for room to recover it, but nobody should be short."
            )
        )
    if missed := accounts.missed_no_shows:
        said.append(
            Complaint(
                f"Dez Marquez: With {CALLS_A_RUN} calls a run we caught "
                f"{len(accounts.desk.caught)} no-shows, and {len(missed)} were billed to clients."
            )
        )
    return said
