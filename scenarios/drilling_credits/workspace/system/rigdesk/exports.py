"""Builds a packet from the CSV exports, as the scheduler does from the live systems."""

import csv
from pathlib import Path

DATA = Path(__file__).resolve().parents[2] / "data"


def read_table(name, folder=DATA):
    with open(Path(folder) / f"{name}.csv", newline="", encoding="utf-8") as file:
        return list(csv.DictReader(file))


def month_of(timestamp):
    # The safety system writes American dates.
    if "/" in timestamp:
        month, _, year = timestamp.split()[0].split("/")
        return f"{year}-{month}"
    return timestamp[:7]


def load_packet(month, folder=DATA):
    packet = {"month": month}
    for name in ("rigs", "assets"):
        packet[name] = read_table(name, folder)
    dated_by = {
        "reports": "start",
        "work_orders": "opened",
        "holds": "start",
        "hse_cards": "logged",
    }
    for name, column in dated_by.items():
        packet[name] = [row for row in read_table(name, folder) if month_of(row[column]) == month]
    return packet
