"""What a report is made from, whichever kind of file it was read from."""

from dataclasses import dataclass, field

from fde_gym.analysis.pairs import JudgedPair


@dataclass(frozen=True, slots=True, kw_only=True)
class Entry:
    """One episode, and a line of `results.csv`. What is not known is None."""

    episode_id: str | None = None
    agent: str
    task: str
    split: str | None = None
    level: str
    seed: int | None = None
    repeat: int | None = None
    pack_hash: str | None = None
    error: str | None = None
    score: float | None = None
    credit: float | None = None
    uplift: float | None = None
    cost: float | None = None
    kpi: float | None = None
    kpi_noop: float | None = None
    kpi_reference: float | None = None
    incidents: int | None = None
    literal_capped: bool | None = None
    solved: bool | None = None
    blocked: bool | None = None
    messages: int | None = None
    trials: int | None = None
    waits: int | None = None
    facts_obtained: int | None = None
    facts_total: int | None = None
    end_reason: str | None = None
    tokens_in: int | None = None
    tokens_out: int | None = None
    usd: float | None = None
    seconds: float | None = None
    canary: bool | None = None
    """Whether the transcript holds a string that only a pack's hidden files do."""

    @property
    def interactions(self) -> int:
        return (self.messages or 0) + (self.trials or 0) + (self.waits or 0)


@dataclass(frozen=True)
class Results:
    entries: list[Entry]
    agents: list[str]
    """The labels that have an entry, in the order to show them."""
    scripted: frozenset[str] = frozenset()
    cost_scale: float = 1.0
    unsandboxed: bool = False
    conditions: dict[str, str] = field(default_factory=dict)
    """What the results were measured under, by caption."""
    pairs: list[JudgedPair] = field(default_factory=list)
    named_twins: dict[str, list[str]] = field(default_factory=dict)


def scenario_of(task: str) -> str:
    return task.partition("/")[0]
