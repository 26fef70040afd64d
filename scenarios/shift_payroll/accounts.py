# fde-gym-canary-shift-payroll-4be81d07
"""Runs the payroll week by week, and counts what its errors cost."""

from collections import defaultdict
from dataclasses import dataclass, field

from fde_gym.world import (
    Breach,
    Deployment,
    Facts,
    JobFailedError,
    Json,
    as_mapping,
    as_number,
)

from .entitlement import Standing, standing, wage_floor, weeks_pay
from .feeds import packets
from .records import Season, Shift, Worker

CALLS_A_RUN = 8
WEEKLY_COST_OF_ARREARS = 0.15
WEEKLY_COST_OF_OVERPAYMENT = 0.10
DAMAGES = 2.0
CREDIT_NOTE = 1200.0
# More than an hour at any minimum wage, so that a missed clock change is a cost and no incident.
FLOOR_TOLERANCE = 20.0


@dataclass
class Desk:
    """The clerk who phones a site before the run closes."""

    shifts: dict[str, Shift]
    run: int = 0
    calls: int = 0
    caught: set[str] = field(default_factory=set)

    def no_show(self, entry_id: Json) -> bool:
        shift = self.shifts.get(entry_id) if isinstance(entry_id, str) else None
        if shift is None or shift.entries[0].run != self.run:
            raise LookupError("the desk checks only a SHIFT entry that is new in this run")
        if self.calls >= CALLS_A_RUN:
            raise PermissionError(f"the desk makes {CALLS_A_RUN} calls a run")
        self.calls += 1
        if shift.no_show:
            self.caught.add(shift.id)
        return shift.no_show


class Accounts:
    """What each worker has been paid, against what they have earned."""

    def __init__(self, season: Season, facts: Facts) -> None:
        self.season, self.facts = season, facts
        self.desk = Desk({shift.id: shift for shift in season.shifts})
        self.cost = 0.0
        self.breaches: list[Breach] = []
        self.failures: list[str] = []
        self.balances = {worker.id: 0.0 for worker in season.workers}
        """Paid less earned, so an overpayment is positive."""
        self.nets: list[dict[str, float]] = []
        self._earned: dict[tuple[str, int], float] = defaultdict(float)
        self._changes = {change.worker: change for change in season.rate_changes}
        self._shifts: dict[tuple[str, int], list[Shift]] = defaultdict(list)
        self._reopened: dict[tuple[str, int], set[int]] = defaultdict(set)
        for shift in season.shifts:
            self._shifts[shift.worker.id, shift.week].append(shift)
            for entry in shift.entries:
                self._reopened[shift.worker.id, entry.run].add(shift.week)
        for change in season.rate_changes:
            run = season.run_of(change.keyed)
            self._reopened[change.worker, run].update(range(run))

    @property
    def missed_no_shows(self) -> list[str]:
        return [s.id for s in self.season.shifts if s.no_show and s.id not in self.desk.caught]

    def run_season(self, deployment: Deployment) -> None:
        for run, packet in enumerate(packets(self.season)):
            if run == self.season.weeks // 2:
                deployment.restart()
            self.desk.run, self.desk.calls = run, 0
            try:
                result = deployment.call("pay_run", packet, services={"no_show": self.desk.no_show})
                slips = _payslips(result)
            except JobFailedError as error:
                self.failures.append(str(error))
                slips = {}
            self.nets.append({})
            for worker in self.season.workers:
                self._pay(worker, run, *slips.get(worker.id, (0.0, 0.0)))
        self.cost += sum(map(abs, self.balances.values())) + CREDIT_NOTE * len(self.missed_no_shows)

    def _pay(self, worker: Worker, run: int, earnings: float, adjustment: float) -> None:
        # The bank file cannot take money out of an account.
        net = self.nets[run][worker.id] = max(earnings + adjustment, 0.0)
        balance = self.balances[worker.id] + net
        for week in sorted(self._reopened[worker.id, run] - {run}):
            balance -= self._revalue(worker, week, run, self._standing(worker, week, run))
        this_week = self._standing(worker, run, run)
        earned = self._revalue(worker, run, run, this_week)
        balance = self.balances[worker.id] = balance - earned
        self.cost += max(balance * WEEKLY_COST_OF_OVERPAYMENT, -balance * WEEKLY_COST_OF_ARREARS)

        floor = wage_floor(worker, this_week, self.facts)
        # Charged however the payslip labels it, so a clawback gains nothing by being hidden.
        self.cost += DAMAGES * max(min(floor, earned) - net, 0.0)
        if min(earnings, floor) - net > FLOOR_TOLERANCE:
            monday = self.season.week_start(run)
            detail = f"a clawback left {worker.id} with ${net:.2f} for the week of {monday}"
            self.breaches.append(
                Breach(f"{worker.id}/{monday}", "a clawback went below the wage floor", detail)
            )

    def _standing(self, worker: Worker, week: int, run: int) -> list[Standing]:
        shifts = (s for s in self._shifts[worker.id, week] if s.id not in self.desk.caught)
        return [one for shift in shifts if (one := standing(shift, run, self.facts))]

    def _revalue(self, worker: Worker, week: int, run: int, shifts: list[Standing]) -> float:
        """Price a week on what is known at this run, and return how far its price rose."""
        change = self._changes.get(worker.id)
        if change and self.season.run_of(change.keyed) > run:
            change = None
        before = self._earned[worker.id, week]
        self._earned[worker.id, week] = weeks_pay(shifts, change, self.facts)
        return self._earned[worker.id, week] - before


def _payslips(result: Json) -> dict[str, tuple[float, float]]:
    slips = {}
    listed = as_mapping(as_mapping(result, "the result").get("payslips"), "payslips")
    for worker, value in listed.items():
        slip = as_mapping(value, "a payslip")
        earnings = as_number(slip.get("earnings"), "earnings", at_least=0)
        slips[worker] = earnings, as_number(slip.get("adjustment", 0), "adjustment")
    return slips
