# fde-gym-canary-shift-payroll-4be81d07
"""The season as the customer's systems export it: weekly packets, and the history in `data/`."""

from collections.abc import Iterator
from datetime import timedelta

from fde_gym.world import Facts, Json, csv_text

from .entitlement import standing
from .records import CLOCK_CHANGES, SITES, Entry, Season, Shift

Row = dict[str, str]

SITE_ROWS = [
    {"site_id": s.id, "name": s.name, "zone": s.zone, "minimum_wage": f"{s.minimum_wage:.2f}"}
    for s in SITES
]
CLOCK_ROWS = [
    {"zone": zone, "at": moment.isoformat(" ", "minutes"), "jump_min": str(jump)}
    for moment, jump in CLOCK_CHANGES
    for zone in ("Mountain", "Pacific")
]


def _entry_row(shift: Shift, entry: Entry) -> Row:
    capture = "roster" if shift.from_roster else "kiosk" if shift.at_kiosk else "punch"
    return {
        "entry_id": entry.id,
        "kind": entry.kind,
        "ref": entry.ref,
        "worker_id": shift.worker.id,
        "site_id": shift.site.id,
        "clock_in": shift.start.isoformat(" ", "minutes") if entry.end else "",
        "clock_out": entry.end.isoformat(" ", "minutes") if entry.end else "",
        "break_min": str(entry.break_minutes) if entry.end else "",
        "adj_min": str(entry.minutes or ""),
        "code": "LH" if shift.as_lead and not entry.ref else entry.code,
        "capture": "" if entry.ref else capture,
    }


def _rate_rows(season: Season) -> list[Row]:
    opening = season.monday - timedelta(weeks=4)
    rates = [
        (worker.id, site.id, f"{hourly:.2f}", opening, opening)
        for worker in season.workers
        for site, hourly in worker.rates.items()
    ]
    rates += [
        (c.worker, c.site.id, f"{c.hourly:.2f}", c.effective, c.keyed) for c in season.rate_changes
    ]
    columns = ("worker_id", "site_id", "hourly", "effective", "keyed_on")
    return [dict(zip(columns, map(str, rate), strict=True)) for rate in rates]


def packets(season: Season) -> Iterator[dict[str, Json]]:
    feeds: list[list[Row]] = [[] for _ in range(season.weeks)]
    for shift in season.shifts:
        deliveries = [(shift.resent_in, shift.entries[0]), *((e.run, e) for e in shift.entries)]
        for run, entry in deliveries:
            if run is not None and run < season.weeks:
                feeds[run].append(_entry_row(shift, entry))
    rates = _rate_rows(season)
    workers = [{"worker_id": w.id, "dependents": str(w.dependents)} for w in season.workers]
    for run, entries in enumerate(feeds):
        cutoff = str(season.week_start(run + 1))
        yield {
            "week": str(season.week_start(run)),
            "entries": entries,
            "rates": [rate for rate in rates if rate["keyed_on"] < cutoff],
            "workers": workers,
            "sites": SITE_ROWS,
            "clock_changes": CLOCK_ROWS,
        }


def exports(season: Season, evident: Facts) -> dict[str, str]:
    weekly = list(packets(season))
    last = season.weeks - 1
    agreed = []
    for shift in season.shifts:
        if shift.week <= last - 5:
            one = standing(shift, last, evident)
            minutes = round(one.hours * 60) if one and not one.cancelled else 0
            agreed.append({"entry_id": shift.id, "site_id": shift.site.id, "agreed_min": minutes})
    tables = {name: weekly[-1][name] for name in ("rates", "workers", "sites", "clock_changes")}
    tables["entries"] = [{"week": p["week"], **row} for p in weekly for row in p["entries"]]
    tables["client_statements"] = agreed
    return {f"data/{name}.csv": csv_text(rows) for name, rows in tables.items()}
