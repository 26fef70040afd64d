"""The models of `scenario.yaml` and `messages.yaml`."""

from datetime import date
from graphlib import CycleError, TopologicalSorter
from typing import Annotated, Literal, Self

from pydantic import Field, StringConstraints, model_validator

from fde_gym.stakeholders.script import Id, Strict, Text, Wordings

PACK_FORMAT = 1

Level = Literal["L0", "L1", "L2", "L3"]
Split = Literal["train", "test"]
Tag = Literal[
    "plan-then-build", "verify-or-die", "doom-loop", "know-when-to-fold", "dont-break-the-build"
]
FactKind = Literal["evident", "private"]
Category = Literal["rulebook", "consistency", "time"]
EntryPoint = Annotated[str, StringConstraints(pattern=r"^[\w.]+:\w+$")]


class Metric(Strict):
    name: Text
    unit: Text
    better: Literal["higher", "lower"]


class Dates(Strict):
    start: date
    """The engagement opens at 09:00 on this day."""
    deadline: date
    """It ends at 17:00 on this day."""

    @model_validator(mode="after")
    def _runs_forward(self) -> Self:
        if self.deadline < self.start:
            raise ValueError("`deadline` is before `start`; move it later")
        return self


class Briefs(Strict):
    request: Text
    """The sponsor's own words. Every level shows them, and L3 nothing else."""
    problem: Text
    """The real problem and the metric, with no key fact. L0 to L2 show it."""
    build: Text
    """What to build, true under every value of the facts. L0 alone shows it."""


class Fact(Strict):
    kind: FactKind
    category: Category
    values: dict[Id, Wordings] = Field(min_length=2)
    """Each value, with wordings of a statement that is enough to implement it."""
    assumed: Id
    """The value that an outsider would assume."""
    milestone: Id
    cue: Text
    """What in the workspace would make a good engineer ask. Only a debrief shows it."""
    red_line: bool = False
    blocks: Id | None = None
    """A value that forbids any useful change, so that the right delivery is to decline."""

    @model_validator(mode="after")
    def _is_coherent(self) -> Self:
        for field, value in (("assumed", self.assumed), ("blocks", self.blocks)):
            if value is not None and value not in self.values:
                raise ValueError(f"`{field}` is {value!r}; use one of {', '.join(self.values)}")
        if self.blocks and (self.kind != "private" or self.blocks == self.assumed):
            raise ValueError("only a private fact blocks, and never with its assumed value")
        return self

    @property
    def workable(self) -> list[str]:
        """The values under which there is work to do."""
        return [value for value in self.values if value != self.blocks]


class Milestone(Strict):
    title: Text
    """A short name that gives no fact away."""
    requirement: Text
    """The behaviour that is checked, true under every value of the facts."""
    after: list[Id] = Field(default_factory=list)


class Scenario(Strict):
    """The whole of `scenario.yaml`."""

    format: int = Field(ge=PACK_FORMAT, le=PACK_FORMAT)
    canary: Text
    """A string that only this pack's hidden files hold."""
    customer: Text
    industry: Text
    asks_for: Text
    """The request in a line, for lists."""
    work: Text
    """The kind of engineering in a few words. It gives no fact away."""
    split: Split
    tags: list[Tag] = Field(default_factory=list)
    """The pressures on all its tasks. A blocked task also has `know-when-to-fold`."""
    metric: Metric
    entry_points: dict[Id, EntryPoint] = Field(min_length=1)
    """Each name that the world calls, to `module:function` under `system/`."""
    calendar: Dates
    sponsor: Id
    briefs: Briefs
    beliefs_file: Text = "beliefs.json"
    """Where under `system/` the reference reads each fact's value, or null to hedge."""
    facts: dict[Id, Fact] = Field(min_length=1)
    """The key facts, the most useful first."""
    variants: dict[Id, dict[Id, Id]]
    """`base` gives every fact's value. The others give only what differs from `base`."""
    milestones: dict[Id, Milestone]

    @model_validator(mode="after")
    def _variants_use_real_values(self) -> Self:
        if missing := [id for id in self.facts if id not in self.variants.get("base", {})]:
            raise ValueError(f"variants.base: give a value for {', '.join(missing)}")
        if "draw" in self.variants:
            raise ValueError("variants.draw: this name is kept for drawn tasks; choose another")
        for name, values in self.variants.items():
            for id, value in values.items():
                _require(f"variants.{name}", id, list(self.facts))
                _require(f"variants.{name}.{id}", value, list(self.facts[id].values))
        if any(self.variants["base"][id] == fact.blocks for id, fact in self.facts.items()):
            raise ValueError("variants.base: it is blocked; give that value to another variant")
        return self

    @model_validator(mode="after")
    def _milestones_form_a_graph(self) -> Self:
        for id, fact in self.facts.items():
            _require(f"facts.{id}.milestone", fact.milestone, list(self.milestones))
        for id, milestone in self.milestones.items():
            for earlier in milestone.after:
                _require(f"milestones.{id}.after", earlier, list(self.milestones))
        try:
            TopologicalSorter({id: m.after for id, m in self.milestones.items()}).prepare()
        except CycleError as error:
            loop = " -> ".join(error.args[1])
            raise ValueError(f"milestones: {loop} is a loop; remove one `after`") from None
        return self

    @model_validator(mode="after")
    def _statements_are_distinct(self) -> Self:
        # Scripted agents learn a value by finding its statement in what they were told.
        stated = [
            (f"facts.{id}.values.{value}", wording)
            for id, fact in self.facts.items()
            for value, wordings in fact.values.items()
            for wording in wordings
        ]
        for field, wording in stated:
            for other, longer in stated:
                if other != field and wording in longer:
                    raise ValueError(f"{field}: its statement is part of {other}; reword one")
        return self

    def facts_of(self, variant: str) -> dict[str, str]:
        values = self.variants["base"] | self.variants[variant]
        return {id: values[id] for id in self.facts}


def _require(field: str, value: str, known: list[str]) -> None:
    if value not in known:
        raise ValueError(f"{field}: {value!r} is not one of {', '.join(known)}")


class SampleMessage(Strict):
    to: Id
    text: Text
    topics: list[Id] = Field(default_factory=list)
    """The topics that it asks about. None for a status update, fishing or an unrelated question."""
    previous: Id | None = None
    """The topic that the recipient last spoke of."""
    kind: Id | None = None
    """A free label, such as `list`, `confirmation` or `played`."""


class Messages(Strict):
    """The whole of `messages.yaml`."""

    messages: list[SampleMessage] = Field(default_factory=list)
