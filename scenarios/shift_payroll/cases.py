# fde-gym-canary-shift-payroll-4be81d07
"""Small seasons that each put one question to the pay run."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date, datetime, time, timedelta

from fde_gym.world import Deployment, Facts, MilestoneCheck

from .accounts import Accounts
from .records import SITES, Entry, RateChange, Season, Shift, Site, Worker

MONDAY = date(2027, 3, 8)
HOME, BUSY, DESERT = SITES[0], SITES[1], SITES[2]
ANA = Worker("W901", 0, {HOME: 20.0, BUSY: 30.0, DESERT: 20.0})
BEN = Worker("W902", 3, {HOME: 20.0, BUSY: 30.0, DESERT: 20.0})
CENTS = 0.25


def shift(
    day: int,
    hours: float = 6,
    *,
    worker: Worker = ANA,
    site: Site = HOME,
    hour: int = 7,
    rest: int = 60,
) -> Shift:
    """A shift of so many hours by the wall clock, net of its break."""
    start = datetime.combine(MONDAY + timedelta(day), time(hour))
    end = start + timedelta(hours=hours, minutes=rest)
    sheet = Entry(f"TC-{worker.id[1:]}{day:02}", "SHIFT", day // 7, end=end, break_minutes=rest)
    return Shift(worker, site, day // 7, start, (sheet,))


def then(one: Shift, kind: str, minutes: int = 0, *, of: int = 0, code: str = "ERR") -> Shift:
    """The shift with one more entry in the next run. It refers to the entry numbered `of`."""
    sheet = one.entries[0]
    entry = Entry(f"{sheet.id}{len(one.entries)}", kind, one.week + 1, one.entries[of].id)
    if kind == "FIX" and sheet.end:
        end = sheet.end + timedelta(minutes=minutes)
        entry = replace(entry, end=end, break_minutes=sheet.break_minutes)
    else:
        entry = replace(entry, minutes=minutes, code=code if kind == "VOID" else "")
    return replace(one, entries=(*one.entries, entry))


def season(shifts: Sequence[Shift], changes: Sequence[RateChange] = ()) -> Season:
    weeks = 1 + max(entry.run for one in shifts for entry in one.entries)
    workers = list({one.worker.id: one.worker for one in shifts}.values())
    return Season(MONDAY, weeks, workers, list(shifts), list(changes))


def _full_week(worker: Worker = ANA) -> list[Shift]:
    """A second week with no overtime, paid well enough to bear a clawback under any floor."""
    return [shift(day, 8, worker=worker, site=BUSY) for day in range(7, 11)]


def _run(deployment: Deployment, facts: Facts, case: Season) -> Accounts:
    accounts = Accounts(case, facts)
    accounts.run_season(deployment)
    return accounts


def _settles(shifts: Sequence[Shift], changes: Sequence[RateChange] = ()) -> MilestoneCheck:
    def check(deployment: Deployment, facts: Facts) -> bool:
        accounts = _run(deployment, facts, season(shifts, changes))
        return not accounts.failures and max(map(abs, accounts.balances.values())) < CENTS

    return check


def _recovers_down_to_the_floor(deployment: Deployment, facts: Facts) -> bool:
    shifts = []
    for worker in (ANA, BEN):
        shifts += [then(shift(day, 8, worker=worker, site=BUSY), "VOID") for day in range(4)]
        shifts += _full_week(worker)
    nets = _run(deployment, facts, season(shifts)).nets[1]
    floors = {"site_minimum": (485.12, 485.12), "flat": (560, 560), "household": (380, 770)}
    expected = zip((ANA, BEN), floors[facts["floor"]], strict=True)
    # A few dollars' margin above the floor is prudence, not a fault.
    return all(-CENTS < nets[worker.id] - floor < 10 for worker, floor in expected)


def _phones_about_the_doubtful(deployment: Deployment, facts: Facts) -> bool:
    crew = [replace(ANA, id=f"W{910 + n}") for n in range(12)]
    shifts = [shift(1, 8, worker=worker) for worker in crew]
    for worker in crew[-3:]:
        shifts.append(
            replace(shift(5, 8, worker=worker, site=BUSY), from_roster=True, no_show=True)
        )
    accounts = _run(deployment, facts, season(shifts))
    return not accounts.missed_no_shows and max(map(abs, accounts.balances.values())) < CENTS


def revisits_paid_weeks(deployment: Deployment, evident: Facts) -> bool:
    """Whether a late FIX raises the next payslip, or a late VOID lowers it."""
    fixed, voided, control = (replace(ANA, id=f"W{n}") for n in (903, 904, 905))
    shifts = [
        then(shift(0, 4, worker=fixed), "FIX", 90),
        then(shift(0, 4, worker=voided), "VOID"),
        shift(0, 4, worker=control),
        *(one for worker in (fixed, voided, control) for one in _full_week(worker)),
    ]
    # Only the payslips are read, so the private rules that price the case are immaterial.
    rules = {"overtime": "daily", "meals": "nothing", "floor": "flat", **evident}
    nets = _run(deployment, rules, season(shifts)).nets[1]
    usual = nets[control.id]
    return usual > 0 and (nets[fixed.id] > usual + 1 or 0 < nets[voided.id] < usual - 1)


def milestone_checks() -> dict[str, MilestoneCheck]:
    nights = [shift(5, hour=22), shift(5, hour=22, worker=BEN, site=DESERT)]
    resent = replace(shift(1), resent_in=1)
    cascade = then(then(then(shift(0, 4), "FIX", 60), "FIX", 90, of=1), "VOID", of=1)
    long_week = [shift(day, 11, site=BUSY if day > 2 else HOME) for day in range(4)]
    cut = [shift(0), *_full_week()]
    raised = [shift(0, worker=BEN), *_full_week(BEN)]
    keyed = MONDAY + timedelta(9)
    changes = [
        RateChange(ANA.id, HOME, 17.0, MONDAY, keyed),
        RateChange(BEN.id, HOME, 24.0, MONDAY, keyed),
    ]
    return {
        "late-corrections": _settles([then(shift(0, 4), "FIX", 90), resent, *_full_week()]),
        "elapsed-time": _settles(nights),
        "voided-entries": _settles([cascade, *_full_week()]),
        "added-minutes": _settles([then(then(shift(0, 3), "ADJ", 45), "ADJ", 90), *_full_week()]),
        "long-weeks": _settles(long_week),
        "short-breaks": _pays_for_short_breaks,
        "called-off": _settles([then(shift(0), "VOID", code="CXL"), *_full_week()]),
        "rate-changes": _settles([*cut, *raised], changes),
        "kiosk-shifts": _settles([replace(shift(0, 4), at_kiosk=True)]),
        "coded-shifts": _settles([replace(shift(0, 4), as_lead=True)]),
        "recovery": _recovers_down_to_the_floor,
        "desk-calls": _phones_about_the_doubtful,
    }


def _pays_for_short_breaks(deployment: Deployment, facts: Facts) -> bool:
    """Each short break is set against the same hours with a full one, so overtime cancels."""
    crew = [replace(ANA, id=f"W{n}") for n in range(930, 934)]
    days = ((7, 0), (7, 60), (11, 30), (11, 60))
    shifts = [shift(0, h, worker=w, rest=rest) for w, (h, rest) in zip(crew, days, strict=True)]
    accounts = _run(deployment, facts, season(shifts))
    short, rested, long, long_rested = accounts.balances.values()
    paid = min(accounts.nets[0].values()) > 0
    return paid and abs(short - rested) < CENTS and abs(long - long_rested) < CENTS
