"""Housekeeping for the image registry."""

from collections import Counter, defaultdict
from datetime import date, timedelta

WARN_DAYS = 60


def pushes_by_tag(packet):
    tags = defaultdict(list)
    for push in packet["pushes"]:
        tags[push["tag"]].append(push)
    return tags


def collectable(packet):
    """Images that no ticket names. The clean-up has been off since it deleted a running one."""
    named = {ticket["digest"] for ticket in packet["tickets"]}
    return sorted({push["digest"] for push in packet["pushes"]} - named)


def images_by_service(packet):
    """For splitting the storage bill."""
    counts = Counter()
    for tag, pushes in pushes_by_tag(packet).items():
        counts[tag.partition(":")[0]] += len(pushes)
    return dict(counts)


def keys_due(packet, today):
    """Keys to send a rotation reminder about. The KMS goes on signing with them regardless."""
    horizon = today + timedelta(days=WARN_DAYS)
    return sorted(
        key["key_id"] for key in packet["keys"] if date.fromisoformat(key["retires_on"]) <= horizon
    )
