"""Rebuilds the weekly packets from the exports, for development."""

import csv
from datetime import date, timedelta
from pathlib import Path

DATA = Path(__file__).resolve().parents[2] / "data"


class OfflineDesk:
    """Stands in for the desk, and says that everyone turned up."""

    def no_show(self, entry_id):
        return False


def table(name):
    with (DATA / f"{name}.csv").open(newline="", encoding="utf-8") as file:
        return list(csv.DictReader(file))


def weekly_packets():
    feeds = {}
    for row in table("entries"):
        feeds.setdefault(row.pop("week"), []).append(row)
    rates = table("rates")
    fixed = {name: table(name) for name in ("workers", "sites", "clock_changes")}
    for week, entries in sorted(feeds.items()):
        next_monday = str(date.fromisoformat(week) + timedelta(7))
        known = [row for row in rates if row["keyed_on"] < next_monday]
        yield {"week": week, "entries": entries, "rates": known, **fixed}
