"""Reads the CSV exports in data/, and rebuilds the packet of a past train."""

import csv
from pathlib import Path

FOR_EACH_TRAIN = (
    "tickets",
    "ci_runs",
    "pushes",
    "attestations",
    "signatures",
    "reviews",
    "calendar",
    "locks",
    "budgets",
)
DIRECTORIES = ("services", "roster", "keys")
WHOLE = {"points", "planned_minutes", "attempt", "ttl_hours", "left_pct", "replicas"}
FLAGS = {"in_freeze", "migration", "verified"}


def typed(column, text):
    if column in WHOLE:
        return int(text)
    if column in FLAGS:
        return text == "True"
    return text


def table(folder, name):
    with (Path(folder) / f"{name}.csv").open(newline="") as file:
        return [
            {column: typed(column, text) for column, text in row.items()}
            for row in csv.DictReader(file)
        ]


def past_packet(folder, train_id):
    trains = {train["id"]: train for train in table(folder, "trains")}
    if train_id not in trains:
        raise LookupError(f"no train {train_id} in {folder}")
    train = trains[train_id]
    packet = {"train": {**train, "minutes": int(train["minutes"])}}
    for name in FOR_EACH_TRAIN:
        packet[name] = [row for row in table(folder, name) if row.pop("train") == train_id]
    for name in DIRECTORIES:
        packet[name] = table(folder, name)
    return packet
