"""Sorting the week's time feed."""

from collections import defaultdict

KINDS = ("SHIFT", "FIX", "ADJ", "VOID")


def of_kind(entries, kind):
    if kind not in KINDS:
        raise ValueError(f"unknown kind of entry: {kind}")
    return [entry for entry in entries if entry["kind"] == kind]


def without_repeats(entries):
    """The portal sends a line again when it gets no acknowledgement."""
    seen = set()
    kept = []
    for entry in entries:
        if entry["entry_id"] not in seen:
            seen.add(entry["entry_id"])
            kept.append(entry)
    return kept


def by_worker(entries):
    grouped = defaultdict(list)
    for entry in entries:
        grouped[entry["worker_id"]].append(entry)
    return dict(grouped)
