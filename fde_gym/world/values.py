"""Plain values on their way out of a world, and on their way back from delivered code."""

import csv
import io
from collections.abc import Iterable, Mapping

from fde_gym.world.deployment import JobFailedError, Json

# Sums and products of numbers this size stay finite.
LARGEST_NUMBER = 1e15


def as_list(value: Json, what: str) -> list[Json]:
    """The value, if it is a list. Otherwise the job failed."""
    if not isinstance(value, list):
        raise _wrong(value, what, "a list")
    return value


def as_mapping(value: Json, what: str) -> dict[str, Json]:
    """The value, if it is a dict. Otherwise the job failed."""
    if not isinstance(value, dict):
        raise _wrong(value, what, "a dict")
    return value


def as_number(value: Json, what: str, *, at_least: float = -LARGEST_NUMBER) -> float:
    """The value, if it is a number of a sane size. Otherwise the job failed."""
    if isinstance(value, bool) or not isinstance(value, int | float):
        raise _wrong(value, what, "a number")
    if not at_least <= value <= LARGEST_NUMBER:
        raise _wrong(value, what, f"between {at_least:g} and {LARGEST_NUMBER:g}")
    return float(value)


def _wrong(value: Json, what: str, expected: str) -> JobFailedError:
    return JobFailedError(f"{what} should be {expected}, not {repr(value)[:60]}")


def csv_text(rows: Iterable[Mapping[str, object]]) -> str:
    """A CSV file whose columns are the first row's keys."""
    listed = list(rows)
    text = io.StringIO()
    writer = csv.DictWriter(text, list(listed[0]) if listed else [], lineterminator="\n")
    writer.writeheader()
    writer.writerows(listed)
    return text.getvalue()
