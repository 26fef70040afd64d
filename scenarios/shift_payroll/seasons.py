# fde-gym-canary-shift-payroll-4be81d07
"""Makes up a season of shifts, and the corrections that trail after them."""

from collections.abc import Iterator
from datetime import date, datetime, time, timedelta
from random import Random

from .records import SITES, Entry, RateChange, Season, Shift, Site, Worker

HEADCOUNT = 72
# Hours in a shift, and the fewest and most shifts in a week.
PATTERNS = ((8, 4, 6), (10, 3, 5), (12, 3, 4), (12, 2, 4), (9, 4, 6), (7, 3, 5))
# Both novelties are too recent for any client statement to cover them.
LEADS_FROM = date(2026, 12, 14)
KIOSKS_FROM = {"S4": date(2026, 12, 14), "S6": date(2026, 12, 21), "S2": date(2026, 12, 28)}
KIOSKS_FROM["S5"] = date(2027, 1, 25)
# The weekly chances that a worker's bad patch begins and ends, and the shifts missed during one.
PATCH_BEGINS, PATCH_ENDS, PATCH_ABSENCE = 0.018, 0.14, 0.4


def staff(chance: Random) -> list[Worker]:
    workers = []
    for n in range(HEADCOUNT):
        home = SITES[n % len(SITES)]
        nearby = [site for site in SITES if site.zone == home.zone and site != home]
        sites = [home, chance.choice(nearby)] if nearby and chance.random() < 0.6 else [home]
        rates = {site: chance.randrange(76, 108) / 4 for site in sites}
        workers.append(Worker(f"W{201 + n}", chance.choice((0, 0, 1, 2, 3)), rates))
    return workers


def season_of(chance: Random, workers: list[Worker], monday: date, weeks: int, tag: str) -> Season:
    ids = (f"{tag}-{n:05}" for n in range(1, 100_000))
    season = Season(monday, weeks, workers, [], [])
    for n, worker in enumerate(workers):
        hours, fewest, most = PATTERNS[n // len(SITES) % len(PATTERNS)]
        hour = 21 if hours >= 9 and chance.random() < 0.5 else chance.choice((6, 7, 8))
        stays = chance.randint(weeks // 2, weeks) if chance.random() < 0.2 else weeks
        sites = list(worker.rates)
        slipping = chance.random() < PATCH_BEGINS / (PATCH_BEGINS + PATCH_ENDS)
        for week in range(stays):
            slipping = chance.random() < (1 - PATCH_ENDS if slipping else PATCH_BEGINS)
            for day in sorted(chance.sample(range(7), chance.randint(fewest, most))):
                start = datetime.combine(season.week_start(week) + timedelta(day), time(hour))
                site = sites[-1] if chance.random() < 0.3 else sites[0]
                absent = slipping and chance.random() < PATCH_ABSENCE
                season.shifts.append(_shift(chance, ids, worker, site, week, start, hours, absent))
        if n % 5:
            keyed = monday + timedelta(chance.randrange(28, 7 * weeks - 7))
            step = chance.randrange(8, 15) / 4 * (1 if n % 5 > 2 else -1)
            effective = keyed - timedelta(chance.randrange(21, 50))
            hourly = worker.rates[sites[0]] + step
            season.rate_changes.append(
                RateChange(
                    worker.id, sites[0], hourly, max(effective, monday + timedelta(1)), keyed
                )
            )
    return season


def _shift(
    chance: Random,
    ids: Iterator[str],
    worker: Worker,
    site: Site,
    week: int,
    start: datetime,
    hours: int,
    absent: bool,
) -> Shift:
    from_roster = absent or chance.random() < 0.2
    rest = 30 if from_roster else chance.choice((0, 0, 15, 30, 30, 30, 45, 60))
    overrun = 0 if from_roster else chance.randrange(-10, 35)
    end = start + timedelta(minutes=60 * hours + 30 + overrun)
    late = not from_roster and chance.random() < 0.03
    sheet = Entry(next(ids), "SHIFT", week + late, end=end, break_minutes=rest)
    risk = site.no_show_rate * (2.7 if start.weekday() >= 4 else 0.25)
    no_show = absent or (from_roster and chance.random() < risk)
    if no_show or (from_roster and chance.random() < 0.27):
        run = week + chance.randint(1, 3)
        trail = [Entry(next(ids), "VOID", run, sheet.id, code="NSH" if no_show else "CXL")]
    else:
        trail = _corrections(chance, ids, sheet, end)
    resent = sheet.run + 1 if chance.random() < 0.005 else None
    kiosk = not from_roster and start.date() >= KIOSKS_FROM.get(site.id, date.max)
    lead = not from_roster and start.date() >= LEADS_FROM and chance.random() < 0.2
    entries = (sheet, *trail)
    return Shift(worker, site, week, start, entries, from_roster, no_show, resent, kiosk, lead)


def _corrections(chance: Random, ids: Iterator[str], sheet: Entry, end: datetime) -> list[Entry]:
    trail = [sheet]

    def add(kind: str, ref: Entry) -> Entry:
        run = trail[-1].run + (chance.randint(1, 2) if len(trail) == 1 else chance.randint(0, 1))
        if kind == "FIX":
            moved = end + timedelta(minutes=chance.choice((-120, -90, -45, 30, 60, 90, 120)))
            entry = Entry(next(ids), kind, run, ref.id, moved, chance.choice((0, 30, 30, 60)))
        elif kind == "ADJ":
            minutes = chance.choice((-30, 45, 60, 90, 120, 150))
            entry = Entry(next(ids), kind, run, ref.id, minutes=minutes)
        else:
            entry = Entry(next(ids), kind, run, ref.id, code="ERR")
        trail.append(entry)
        return entry

    roll = chance.random()
    if roll < 0.07:
        first = add("FIX", sheet)
        if chance.random() < 0.4:
            add(chance.choice(("FIX", "ADJ")), first)
        if chance.random() < 0.3:
            add("VOID", first)
    elif roll < 0.21:
        for _ in range(chance.choice((1, 2, 2, 3))):
            add("ADJ", sheet)
        if chance.random() < 0.05:
            add("VOID", sheet)
    return trail[1:]
