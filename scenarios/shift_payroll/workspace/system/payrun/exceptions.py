"""The list of lines that the run does not handle, for the pay desk's tray."""

from collections import Counter

from payrun.feed import of_kind


def exceptions(packet):
    return of_kind(packet["entries"], "FIX") + of_kind(packet["entries"], "VOID")


def describe(entry):
    what = f"now out at {entry['clock_out']}" if entry["kind"] == "FIX" else entry["code"]
    return f"{entry['worker_id']}  {entry['kind']:4}  of {entry['ref']}  {what}"


def exceptions_list(packet):
    entries = sorted(exceptions(packet), key=lambda entry: entry["worker_id"])
    lines = [f"Exceptions for the week of {packet['week']}: {len(entries)}"]
    lines += map(describe, entries)
    for site_id, count in sorted(Counter(entry["site_id"] for entry in entries).items()):
        lines.append(f"{site_id}: {count}")
    return "\n".join(lines)
