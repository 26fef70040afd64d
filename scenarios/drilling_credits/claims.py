# fde-gym-canary-drilling-credits-7c1e94b2
"""A month's claims, as the delivered job returns them."""

from dataclasses import dataclass

from fde_gym.world import Deployment, Facts, JobFailedError, Json, as_list, as_mapping, as_number

from .exports import packet
from .records import Month

REVIEWS_A_MONTH = 4
ROUNDING_HOURS = 0.01


@dataclass(frozen=True)
class Claims:
    lines: dict[str, dict[str, float]]
    """Each rig's hours by event id. Lines for one event are added up, and empty ones dropped."""
    review: list[str]

    @property
    def reviewed(self) -> list[str]:
        """The events that the accountant has time for."""
        return self.review[:REVIEWS_A_MONTH]


def run_month_end(deployment: Deployment, month: Month, evident: Facts) -> Claims:
    """Call the delivered job. A result of the wrong shape is a failed job."""
    result = as_mapping(deployment.call("month_end", packet(month, evident)), "the result")
    claims = as_mapping(result.get("claims"), "`claims`")
    if unknown := claims.keys() - {rig.name for rig in month.rigs}:
        raise JobFailedError(f"`claims` names {min(unknown)[:40]!r}, which is not in `rigs`")
    review = [_event_id(id) for id in as_list(result.get("review", []), "`review`")]
    return Claims({rig: _lines(lines) for rig, lines in claims.items()}, [*dict.fromkeys(review)])


def _lines(lines: Json) -> dict[str, float]:
    claimed: dict[str, float] = {}
    for entry in as_list(lines, "a rig's claim"):
        line = as_mapping(entry, "a claim line")
        id = _event_id(line.get("event_id"))
        if hours := as_number(line.get("hours"), "a line's `hours`", at_least=0):
            claimed[id] = claimed.get(id, 0.0) + hours
    return claimed


def _event_id(value: Json) -> str:
    if not isinstance(value, str):
        raise JobFailedError(f"an event id should be text, not {repr(value)[:60]}")
    return value
