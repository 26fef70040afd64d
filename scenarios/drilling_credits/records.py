# fde-gym-canary-drilling-credits-7c1e94b2
"""What really happened on the rigs, before anyone wrote it down.

A time is a count of minutes from the start of the month, on the rig's own clock.
"""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

HOUR = 60
DAY = 24 * HOUR
CONTRACTOR = "Tolliver"

Cause = Literal[
    "rig_equipment",
    "rig_crew",
    "other_equipment",
    "no_fault_found",
    "planned_service",
    "downhole_tool",
    "hole_problem",
    "waiting",
    "stand_down",
]
CONTRACTOR_CAUSES: tuple[Cause, ...] = ("rig_equipment", "rig_crew")


class Span(NamedTuple):
    start: int
    end: int


class Asset(NamedTuple):
    tag: str
    kind: str
    owner: str


@dataclass(frozen=True)
class Rig:
    name: str
    day_rate: int
    utc_offset: int
    highline_from: str
    """The first day of the month in which it went on grid power, or empty if it never did."""
    assets: tuple[Asset, ...]


class Order(NamedTuple):
    """A work order in the contractor's maintenance system."""

    asset: Asset
    span: Span
    finding: str
    entered_on: str = "desk"


class Hold(NamedTuple):
    kind: str
    span: Span
    remark: str


class Card(NamedTuple):
    """An entry in the safety log."""

    logged: int
    kind: str
    potential: str
    raised_by: str


class Reissue(NamedTuple):
    """A second revision of a report: of the two, one has the true times and one has these."""

    wrong: Span
    countersigned: int


@dataclass
class Stop:
    """One downtime event, with every record that belongs to it."""

    id: str
    rig: Rig
    span: Span
    cause: Cause
    note: str
    notified: int | None
    code: str = "RR"
    pressure: int = 3600
    order: Order | None = None
    holds: list[Hold] = field(default_factory=list)
    card: Card | None = None
    reissue: Reissue | None = None
    exported_twice: bool = False
    patched: Asset | None = None
    """The machine whose last repair did not hold. Nobody opens a second order for it."""

    @property
    def machine(self) -> Asset | None:
        return self.order.asset if self.order else self.patched


@dataclass
class Month:
    name: str
    """Such as `2026-10`."""
    rigs: list[Rig]
    stops: list[Stop] = field(default_factory=list)
    """Each rig's stops are in order of time."""
    other_orders: list[Order] = field(default_factory=list)
    """Jobs that caused no stop."""
    other_cards: list[tuple[Rig, Card]] = field(default_factory=list)
