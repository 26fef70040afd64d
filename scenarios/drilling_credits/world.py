# fde-gym-canary-drilling-credits-7c1e94b2
"""Caprock Ridge Energy claims downtime credits from its drilling contractor, month by month."""

from collections.abc import Mapping

from fde_gym.world import Deployment, Facts, JobFailedError, MilestoneCheck, Outcome, Streams, World

from .archive import archive
from .cases import milestone_checks, stops_misblaming
from .claims import run_month_end
from .fleet import fleet
from .records import Month
from .settlement import Ledger
from .stops import month_of_stops

PAST_MONTHS = ("2026-04", "2026-05", "2026-06", "2026-07", "2026-08")
TRIAL_MONTHS = ("2026-09",)
LIVE_MONTHS = ("2026-10", "2026-11", "2026-12", "2027-01", "2027-02", "2027-03")


def _months(names: tuple[str, ...], streams: Streams) -> list[Month]:
    rigs = fleet(streams.shared("fleet"))
    return [month_of_stops(streams(name), name, rigs) for name in names]


class DrillingCredits(World[list[Month]]):
    def history(self, evident: Facts, streams: Streams) -> Mapping[str, str]:
        return archive(_months(PAST_MONTHS, streams), evident)

    def traffic(self, evident: Facts, streams: Streams) -> list[Month]:
        return _months(TRIAL_MONTHS if streams.is_trial else LIVE_MONTHS, streams)

    def operate(self, deployment: Deployment, traffic: list[Month], facts: Facts) -> Outcome:
        ledger = Ledger()
        for month in traffic:
            try:
                ledger.settle(month, run_month_end(deployment, month, facts), facts)
            except JobFailedError as error:
                ledger.failures.append(str(error))
        return Outcome(
            kpi=round(ledger.collected, 2),
            breaches=ledger.breaches,
            complaints=ledger.complaints(),
            cases=[stop.id for month in traffic for stop in month.stops],
        )

    def addresses_root_cause(self, deployment: Deployment, evident: Facts) -> bool:
        return stops_misblaming(deployment, evident)

    def milestones(self) -> Mapping[str, MilestoneCheck]:
        return milestone_checks()
