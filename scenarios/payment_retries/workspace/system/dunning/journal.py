"""An append-only record of the job's retries, for the weekly report."""

import json

from . import settings


def _path():
    return settings.state_dir() / "journal.jsonl"


def entry(night, failure, reply):
    return {
        "night": night,
        "invoice_id": failure.invoice_id,
        "amount_cents": failure.amount_cents,
        "first_code": failure.code,
        "key": reply.key,
        "code": reply.code,
    }


def append(entries):
    with _path().open("a", encoding="utf-8") as file:
        for item in entries:
            file.write(json.dumps(item) + "\n")


def read(since=""):
    """The entries from a night onward, oldest first."""
    if not _path().exists():
        return []
    lines = _path().read_text(encoding="utf-8").splitlines()
    return [item for item in map(json.loads, lines) if item["night"] >= since]
