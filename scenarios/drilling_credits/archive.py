# fde-gym-canary-drilling-credits-7c1e94b2
"""The files of `data/`: past exports, and those outcomes that no private fact could change."""

import re
from collections.abc import Iterator

from fde_gym.world import Facts, csv_text

from .exports import Row, Tables, fleet_tables, log_tables, stamp
from .records import CONTRACTOR_CAUSES, Month

# The words on which the customer's script has been charging the contractor.
_BLAMED = re.compile("repair|failure|broke|replace|pump|top drive|drawworks|generator|bop")


def archive(months: list[Month], evident: Facts) -> dict[str, str]:
    tables: Tables = fleet_tables(months[0].rigs)
    for month in months:
        outcomes = {"joint_review": _joint_review(month), "claim_log": [*_claim_log(month)]}
        for name, rows in (log_tables(month, evident) | outcomes).items():
            tables.setdefault(name, []).extend(rows)
    return {f"data/{name}.csv": csv_text(rows) for name, rows in tables.items()}


def _joint_review(month: Month) -> list[Row]:
    return [
        {
            "event_id": stop.id,
            "agreed_start": stamp(month, stop.span.start),
            "agreed_end": stamp(month, stop.span.end),
            "agreed_cause": stop.cause,
        }
        for stop in month.stops
    ]


def _claim_log(month: Month) -> Iterator[Row]:
    """A line with the wrong cause is disputed under every fact. Other claims show no outcome."""
    for rig in month.rigs:
        lines = [
            stop
            for stop in month.stops
            if stop.rig is rig
            and stop.span.end - stop.span.start > 120
            and _BLAMED.search(stop.note.lower())
        ]
        hours = sum((stop.span.end - stop.span.start) / 60 - 2 for stop in lines)
        wrong = next((stop.id for stop in lines if stop.cause not in CONTRACTOR_CAUSES), "")
        if lines:
            yield {
                "month": month.name,
                "rig": rig.name,
                "approx_usd": f"{round(hours * rig.day_rate / 24, -2):.0f}",
                "status": "suspended" if wrong else "with Tolliver for hours audit",
                "disputed_event": wrong,
                "reason": "not contractor's downtime" if wrong else "",
            }
