"""Records that a pack ships in a hidden file, in place of a generator."""

import csv
import io
import json
from collections.abc import Iterator
from pathlib import Path

from fde_gym.world.deployment import Json
from fde_gym.world.streams import Streams

TRIALS = ("trial-1", "trial-2", "trial-3")
SHARES = 10


def held_out(path: Path, streams: Streams) -> list[dict[str, Json]]:
    """This phase's records of a `.csv` or `.jsonl` file, in the file's order.

    The seed deals a tenth to each trial and the rest to live, so no trial shows a graded record.
    """
    records = list(_read(path))
    if len(records) < SHARES:
        raise ValueError(f"{path} has {len(records)} records; it needs {SHARES} or more")
    places = list(range(len(records)))
    streams.shared("held out").shuffle(places)
    share = len(records) // SHARES
    if streams.is_trial:
        dealt = places[TRIALS.index(streams.phase) * share :][:share]
    elif streams.phase == "live":
        dealt = places[len(TRIALS) * share :]
    else:
        raise ValueError("held-out records are for `traffic`; put history in workspace/data")
    return [records[place] for place in sorted(dealt)]


def _read(path: Path) -> Iterator[dict[str, Json]]:
    readers = {".csv": _csv_records, ".jsonl": _json_records}
    if path.suffix.lower() not in readers:
        raise ValueError(f"{path}: save the records as .csv or .jsonl")
    try:
        text = path.read_bytes().decode("utf-8-sig")
    except UnicodeDecodeError:
        raise ValueError(f"{path}: this is not UTF-8; save the file as UTF-8") from None
    return readers[path.suffix.lower()](path, text)


def _csv_records(path: Path, text: str) -> Iterator[dict[str, Json]]:
    # Spreadsheets in much of the world separate with semicolons.
    delimiter = max(",;\t", key=text.lstrip().partition("\n")[0].count)
    reader = csv.reader(io.StringIO(text, newline=None), delimiter=delimiter)
    rows = (row for row in reader if any(map(str.strip, row)))
    columns = [name.strip() for name in next(rows, [])]
    if len(set(columns)) < len(columns):
        raise ValueError(f"{path}: two columns have the same name; rename one")
    for row in rows:
        if len(row) != len(columns):
            raise ValueError(
                f"{path}, line {reader.line_num}: {len(row)} values under {len(columns)} columns; "
                "start with the header, and give each row every column"
            )
        values = [value.strip() for value in row]
        if values[0].casefold() in ("", "total", "sum"):
            raise ValueError(
                f"{path}, line {reader.line_num}: this looks like totals or units, not a record; "
                "remove it, or give it a value in the first column"
            )
        # A separator at the end of each line makes a column with no name and no values.
        yield {name: value for name, value in zip(columns, values, strict=True) if name or value}


def _json_records(path: Path, text: str) -> Iterator[dict[str, Json]]:
    for number, line in enumerate(text.split("\n"), 1):
        if not line.strip():
            continue
        try:
            record = json.loads(line)
        except ValueError:
            record = None
        if not isinstance(record, dict):
            raise ValueError(f"{path}, line {number}: write one JSON object on each line")
        yield record
