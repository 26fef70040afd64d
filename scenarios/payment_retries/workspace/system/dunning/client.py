"""A thin wrapper round the gateway, so that one bad call does not stop the night's run."""

from dataclasses import dataclass

from . import codes


@dataclass(frozen=True)
class Reply:
    key: str
    code: str
    sent: bool = True

    @property
    def approved(self):
        return self.code == codes.APPROVED


def key_for(invoice_id, night):
    return f"job-{invoice_id}-{night}"


def send(gateway, invoice_id, card_id, night):
    """Charge a card. Anything other than an approval is a failure."""
    key = key_for(invoice_id, night)
    try:
        answer = gateway.charge(invoice_id, card_id, key)
    except TimeoutError:
        return Reply(key, codes.NO_REPLY)
    except (ConnectionError, PermissionError):
        return Reply(key, "", sent=False)
    return Reply(key, codes.normalise(answer["code"]))
