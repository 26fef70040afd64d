"""`results.csv`: a line for each episode."""

import csv
from dataclasses import fields
from pathlib import Path

from fde_gym.report.results import Entry, Results


def write_csv(results: Results, path: Path) -> None:
    columns = [field.name for field in fields(Entry)]
    entries = sorted(
        results.entries, key=lambda e: (e.repeat or 0, e.seed or 0, e.task, e.level, e.agent)
    )
    with path.open("w", encoding="utf-8", errors="backslashreplace", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(columns)
        writer.writerows([_cell(getattr(entry, name)) for name in columns] for entry in entries)


def _cell(value: object) -> object:
    """An apostrophe keeps a spreadsheet from running text as a formula."""
    if isinstance(value, str) and value.lstrip().startswith(("=", "+", "-", "@")):
        return f"'{value}"
    return value
