# fde-gym-canary-shift-payroll-4be81d07
"""The agency's sites, workers, rates and timesheets."""

from dataclasses import dataclass
from datetime import date, datetime, timedelta

WEEK = timedelta(weeks=1)

# The wall-clock time at which the clocks move, and by how many minutes.
CLOCK_CHANGES = ((datetime(2026, 11, 1, 2), -60), (datetime(2027, 3, 14, 2), 60))


@dataclass(frozen=True)
class Site:
    id: str
    name: str
    zone: str
    minimum_wage: float
    no_show_rate: float
    """Of the shifts that were filled in from the roster, on an average day, bad patches aside."""

    @property
    def changes_clocks(self) -> bool:
        return self.zone != "Arizona"


SITES = (
    Site("S1", "Juniper Ridge Care Home", "Mountain", 15.16, 0.02),
    Site("S2", "Sandhill Parcel Hub", "Mountain", 15.16, 0.09),
    Site("S3", "Ocotillo Medical Center", "Arizona", 15.15, 0.02),
    Site("S4", "Tres Rios Foods", "Mountain", 12.00, 0.02),
    Site("S5", "Copper Flat Fulfillment", "Arizona", 15.15, 0.09),
    Site("S6", "Silver Basin Linen", "Pacific", 12.00, 0.02),
)


@dataclass(frozen=True)
class Worker:
    id: str
    dependents: int
    rates: dict[Site, float]


@dataclass(frozen=True)
class RateChange:
    worker: str
    site: Site
    hourly: float
    effective: date
    keyed: date


@dataclass(frozen=True)
class Entry:
    """A line of the time feed."""

    id: str
    kind: str
    run: int
    """The pay run whose feed brings it, counted from 0."""
    ref: str = ""
    end: datetime | None = None
    break_minutes: int = 0
    minutes: int = 0
    code: str = ""


@dataclass(frozen=True)
class Shift:
    worker: Worker
    site: Site
    week: int
    start: datetime
    entries: tuple[Entry, ...]
    """The timesheet, and then all that was later said of it, in order."""
    from_roster: bool = False
    no_show: bool = False
    resent_in: int | None = None
    at_kiosk: bool = False
    as_lead: bool = False

    @property
    def id(self) -> str:
        return self.entries[0].id


@dataclass(frozen=True)
class Season:
    """Consecutive pay weeks, beginning on an empty ledger."""

    monday: date
    weeks: int
    workers: list[Worker]
    shifts: list[Shift]
    rate_changes: list[RateChange]

    def week_start(self, run: int) -> date:
        return self.monday + run * WEEK

    def run_of(self, day: date) -> int:
        return (day - self.monday) // WEEK
