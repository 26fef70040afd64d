"""How an episode came out."""

from typing import Literal

from pydantic import BaseModel
from typing_extensions import TypedDict

from fde_gym.engine.scenario import FactKind

StopReason = Literal["steps", "deadline", "context", "budget", "stopped"]
EndReason = Literal["submitted", "declined", StopReason]
FactSource = Literal["brief", "message", "unprompted", "trial", "check"]


class FactState(TypedDict):
    kind: FactKind
    source: FactSource | None
    step: int | None
    """0 for the opening. This and `source` are None if the fact was not obtained."""


class Incident(TypedDict):
    case: str
    red_line: str
    detail: str


class Grade(BaseModel, frozen=True):
    """What a delivery earned, whatever it cost to make."""

    credit: float
    uplift: float | None
    kpi: float
    kpi_noop: float
    kpi_reference: float | None
    incidents: list[Incident]
    literal_capped: bool
    blocked: bool


class Result(Grade, frozen=True):
    score: float
    cost: float
    solved: bool
    messages: int
    trials: int
    waits: int
    facts_obtained: int
    facts_total: int
    facts: dict[str, FactState]
    end_reason: EndReason
