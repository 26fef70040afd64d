"""Reads the exports in data/, and builds a night's feed from them."""

import csv
from datetime import date, timedelta
from pathlib import Path

WHOLE = {
    "received",
    "sold",
    "wasted",
    "on_hand",
    "due_cases",
    "case_size",
    "depot_pack",
    "life_days",
    "units",
}
DECIMAL = {"price", "cost", "case_kg"}
REPLAYED_DAYS = 28


def _typed(column, text):
    if text == "":
        return None
    if column in WHOLE:
        return int(text)
    return float(text) if column in DECIMAL else text


def read(folder, name):
    with open(Path(folder) / f"{name}.csv", newline="", encoding="utf-8") as file:
        return [
            {column: _typed(column, text) for column, text in row.items()}
            for row in csv.DictReader(file)
        ]


def feed_for(folder, day):
    """The feed of a first run on the evening of `day`."""
    evening = date.fromisoformat(day)
    since = str(evening - timedelta(days=REPLAYED_DAYS))
    journal = [row for row in read(folder, "journal") if since < row["date"] <= day]
    return {
        "date": day,
        "delivery_date": str(evening + timedelta(days=2)),
        "stores": sorted({row["store"] for row in journal}),
        "products": read(folder, "products"),
        "journal": journal,
        "offers": read(folder, "offers"),
        "diary": read(folder, "store_diary"),
    }
