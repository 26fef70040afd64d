"""Response codes, as the gateway passes them on from the issuer."""

APPROVED = "00"
NO_REPLY = "TO"

NAMES = {
    APPROVED: "approved",
    "05": "do not honour",
    "41": "lost card",
    "43": "stolen card",
    "46": "closed account",
    "51": "insufficient funds",
    "54": "expired card",
    "57": "not permitted to cardholder",
    "59": "suspected fraud",
    "61": "over the spending limit",
    "62": "restricted card",
    "91": "issuer unavailable",
    NO_REPLY: "failed (no reply)",
}

# From the Meridew integration guide. Carried over as it was when we changed acquirer.
HARD = frozenset({"41", "43", "46"})


def normalise(code):
    """Two characters, upper case."""
    return str(code).strip().upper().zfill(2)


def name(code):
    return NAMES.get(normalise(code), "unknown")


def retryable(code):
    return normalise(code) not in HARD
