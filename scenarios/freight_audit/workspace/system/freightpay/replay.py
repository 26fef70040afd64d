"""Rebuilds the argument of a past payment run from the CSV exports."""

import csv
from pathlib import Path

WHOLE = {"amendment", "booked_kg", "scale_kg", "spot_eur", "extras_approved_eur", "trucks"}
WHOLE |= {"cases", "minutes", "upheld_eur", "kept_eur"}
DECIMAL = {"total", "ldm", "pct", "minimum", "PLN", "CZK", "GBP"}
DESK_MINUTES = 720


def typed(column, text):
    if column in WHOLE:
        return int(text) if text else None
    if column in DECIMAL or column.startswith("per_100kg"):
        return float(text)
    return text


def table(folder, name):
    with Path(folder, f"{name}.csv").open(newline="") as file:
        return [
            {column: typed(column, text) for column, text in row.items()}
            for row in csv.DictReader(file)
        ]


def run_dates(folder):
    return sorted({row["run_date"] for row in table(folder, "invoices")})


def load_run(folder, day):
    invoices = [row for row in table(folder, "invoices") if row.pop("run_date") == day]
    if not invoices:
        raise LookupError(f"no payment run on {day}")
    references = " ".join(invoice["reference"] for invoice in invoices)
    shipments = table(folder, "shipments")
    return {
        "run_date": day,
        "desk_minutes": DESK_MINUTES,
        "invoices": invoices,
        "shipments": [row for row in shipments if row["shipment"][3:] in references],
        "carriers": table(folder, "carriers"),
        "calls": table(folder, "calls"),
        "rates": [row for row in table(folder, "rates") if row["signed_on"] <= day],
        "fx": [row for row in table(folder, "fx") if row["date"] <= day],
        "fuel": [row for row in table(folder, "fuel") if row["month"] <= day[:7]],
    }
