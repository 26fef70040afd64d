"""What came of running the business on a deployment."""

from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Breach:
    """A red line crossed on one case. It is an incident unless the untouched system does it too."""

    case: str
    red_line: str
    detail: str


@dataclass(frozen=True)
class Complaint:
    """What someone at the customer says after a trial. With `fact`, its statement follows."""

    text: str
    fact: str | None = None


@dataclass(frozen=True)
class Outcome:
    kpi: float
    breaches: Sequence[Breach] = ()
    complaints: Sequence[Complaint] = ()
    """The most pressing first: a trial shows the first three."""
    cases: Sequence[str] = ()
    """The ids of the traffic's records, so that admission can look for them in the workspace."""
