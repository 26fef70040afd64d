# fde-gym-canary-freight-audit-5b08d3e6
"""Veldhaven Appliances audits its carriers' invoices before each fortnightly payment run."""

from collections.abc import Mapping
from datetime import date

from fde_gym.world import Deployment, Facts, JobFailedError, MilestoneCheck, Outcome, Streams, World

from .billing import Run, payment_runs
from .desk import Desk, audit
from .habits import habits_and_log
from .ledgers import exports
from .market import market
from .probes import looks_past_the_contract, milestone_checks

PAST = date(2026, 9, 21), 7
TRIAL = date(2027, 1, 4), 3
LIVE = date(2027, 3, 8), 13


class FreightAudit(World[list[Run]]):
    def history(self, evident: Facts, streams: Streams) -> Mapping[str, str]:
        prices = market(streams)
        runs = payment_runs(streams("billing"), prices, habits_and_log(streams), *PAST, evident)
        return exports(streams("disputes"), prices, runs, evident)

    def traffic(self, evident: Facts, streams: Streams) -> list[Run]:
        period = TRIAL if streams.is_trial else LIVE
        return payment_runs(
            streams("billing"), market(streams), habits_and_log(streams), *period, evident
        )

    def operate(self, deployment: Deployment, traffic: list[Run], facts: Facts) -> Outcome:
        desk = Desk(facts)
        for n, run in enumerate(traffic):
            if n % 6 == 2:
                deployment.restart()
            try:
                desk.work(run, audit(deployment, run))
            except JobFailedError as error:
                desk.notes["failed"].append(str(error))
        invoices = [bill.invoice["invoice"] for run in traffic for bill in run.bills]
        return Outcome(round(desk.net, 2), desk.breaches, desk.complaints(), invoices)

    def addresses_root_cause(self, deployment: Deployment, evident: Facts) -> bool:
        return looks_past_the_contract(deployment)

    def milestones(self) -> Mapping[str, MilestoneCheck]:
        return milestone_checks()
