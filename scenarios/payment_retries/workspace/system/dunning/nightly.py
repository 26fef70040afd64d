"""The nightly recovery job: one more go at each renewal that failed yesterday."""

from . import client, codes, journal
from .feed import failures, paid_online


def run(feed, gateway):
    night = feed["date"]
    settled = paid_online(feed)
    entries = []
    for failure in failures(feed):
        if failure.invoice_id in settled or not codes.retryable(failure.code):
            continue
        reply = client.send(gateway, failure.invoice_id, failure.card_id, night)
        if not reply.sent:
            break
        entries.append(journal.entry(night, failure, reply))
    journal.append(entries)
    # Support asked us to stop sending them everything. Nobody has chosen what to send since.
    return {"desk": []}
