"""An episode's steps, as its page shows them."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from fde_gym.engine.events import OpenedEvent, StepEvent, read_events
from fde_gym.report.episodes.excerpts import fair_limit

MAX_STEPS, MAX_FIELDS, MAX_QUESTIONS = 400, 4, 12
TEXT_BUDGET = 600_000

# The field that says in one line what an action was about.
_SUBJECTS = ("to", "path", "command", "hours")
# What passes between the agent and the customer is shown unfolded.
_SPOKEN = ("message", "wait", "trial_run", "check", "submit", "decline")


@dataclass(frozen=True)
class Step:
    event: StepEvent
    kind: str
    subject: str
    fields: dict[str, str]
    """What the agent wrote, where the subject does not say it all."""

    @property
    def spoken(self) -> bool:
        return self.kind in _SPOKEN

    def texts(self) -> Iterator[str]:
        yield self.event.observation
        yield from self.fields.values()
        for question in (self.event.routing or [])[:MAX_QUESTIONS]:
            yield from (question.text, question.topic or "", question.reason)


@dataclass(frozen=True)
class Transcript:
    opened: OpenedEvent | None
    steps: list[Step]
    left_out: int
    """How many steps are missing from the middle."""
    limit: int
    """The length at which each text is cut."""


def read_transcript(folder: Path) -> Transcript:
    events = read_events(folder)
    opened = next((event for event in events if isinstance(event, OpenedEvent)), None)
    taken = [event for event in events if isinstance(event, StepEvent)]
    left_out = max(0, len(taken) - MAX_STEPS)
    del taken[MAX_STEPS // 2 : MAX_STEPS // 2 + left_out]
    steps = list(map(_step, taken))
    limit = fair_limit((text for step in steps for text in step.texts()), TEXT_BUDGET)
    return Transcript(opened, steps, left_out, limit)


def _step(event: StepEvent) -> Step:
    fields = {
        name: value if isinstance(value, str) else json.dumps(value, ensure_ascii=False, indent=1)
        for name, value in event.action.items()
        if value is not None
    }
    kind = fields.pop("type", "malformed")
    name = next((name for name in _SUBJECTS if name in fields), "")
    whole = fields.get(name, "").strip()
    subject = whole[:100].partition("\n")[0]
    if subject == whole:
        fields.pop(name, None)
    else:
        subject += " …"
    if name == "hours":
        subject += " hours"
    return Step(event, kind, subject, dict(list(fields.items())[:MAX_FIELDS]))
