"""What crosses the wire."""

from typing import Any, Literal

from pydantic import BaseModel, Field, model_validator

from fde_gym.engine.actions import MAX_ACTION_BYTES
from fde_gym.engine.result import Result, StopReason
from fde_gym.engine.scenario import Level

# A little over an action's own limit, so that `Episode` refuses one just past it, as in process.
MAX_BODY_BYTES = MAX_ACTION_BYTES + 1_024


class EpisodeOptions(BaseModel, extra="forbid"):
    max_steps: int | None = Field(default=None, ge=1, le=1_000_000)
    max_observation_chars: int | None = Field(default=None, ge=200, le=10_000_000)
    cost_scale: float | None = Field(default=None, ge=0, le=1e6)
    router: str | None = None
    milestones: Literal["hidden", "released"] | None = None

    @model_validator(mode="before")
    @classmethod
    def _leaves_the_sandbox_alone(cls, fields: Any) -> Any:
        if isinstance(fields, dict) and "sandbox" in fields:
            raise ValueError("the sandbox is the server's choice; leave it out")
        return fields


class NewEpisode(BaseModel, extra="forbid"):
    task: str = Field(max_length=500, examples=["drilling-credits/base"])
    level: Level = "L3"
    seed: int = Field(default=0, ge=0, lt=2**63)
    options: EpisodeOptions = EpisodeOptions()
    agent: str = Field(
        default="remote", pattern=r"^[^\p{C}]{1,100}$", description="Its label in the run."
    )


class Opened(BaseModel):
    id: str
    token: str = Field(description="Lets its holder act in this episode, and nothing else.")
    observation: str


class Stepped(BaseModel):
    observation: str
    reward: float
    done: bool


class Stop(BaseModel, extra="forbid"):
    reason: StopReason = "stopped"


class EpisodeState(BaseModel):
    id: str
    task: str
    level: Level
    seed: int
    status: Literal["open", "ended", "failed"]
    done: bool
    steps: int
    cost: float
    people: list[str]
    facts_obtained: int
    observation: str = Field(description="The latest one.")
    result: Result | None
    error: str | None = Field(description="The gym's fault, if it failed.")


class Problem(BaseModel):
    detail: str
