"""Downtime reports."""

from collections import defaultdict

from rigdesk.times import hours_between, parse


def latest_revisions(reports):
    """One row for each event, in order of start."""
    latest = {}
    for row in reports:
        seen = latest.get(row["event_id"])
        if seen is None or int(row["revision"]) > int(seen["revision"]):
            latest[row["event_id"]] = row
    return sorted(latest.values(), key=lambda row: (row["start"], row["event_id"]))


def duration(report):
    return hours_between(parse(report["start"]), parse(report["end"]))


def by_rig(reports):
    grouped = defaultdict(list)
    for row in reports:
        grouped[row["rig"]].append(row)
    return grouped
