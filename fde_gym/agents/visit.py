"""What scripted agents can do on site.

They know each pack's solutions and questions. They learn this episode's facts only by finding a
fact's statement in something that they were shown.
"""

from collections.abc import Iterable
from datetime import date, datetime, timedelta
from typing import Any

from fde_gym.agents.seat import Seat
from fde_gym.engine.catalogue import all_packs
from fde_gym.engine.errors import UsageError
from fde_gym.engine.observations import time_in
from fde_gym.engine.pack import Files, Pack
from fde_gym.engine.prices import MESSAGE_WORKING_HOURS
from fde_gym.stakeholders.calendar import after_working_hours, opening
from fde_gym.stakeholders.script import Evidence, Topic


class Visit:
    """Once the episode has ended, every further action is dropped."""

    def __init__(self, seat: Seat, pack: Pack | None = None) -> None:
        self.seat = seat
        self.brief = seat.observation
        self.pack = pack or _recognise(self.brief)
        self.known: dict[str, str] = {}
        self.now = opening(self.pack.scenario.calendar.start)
        self._read(self.brief)

    @property
    def blocked_by(self) -> str | None:
        facts = self.pack.scenario.facts
        return next((id for id, value in self.known.items() if value == facts[id].blocks), None)

    def act(self, **action: Any) -> str:
        if self.seat.done:
            return ""
        observation = self.seat.step(action).observation
        if action["type"] in ("message", "wait", "trial_run"):
            self._read(observation)
        return observation

    def ask(self, topic: Topic, addition: str = "") -> None:
        self.act(type="message", to=topic.owner, text=topic.examples[0] + addition)

    def obtain(self, fact: str) -> None:
        """Ask a fact's question so that it is answered: on the right day, and with evidence."""
        topic = self.pack.script.topic_of(fact)
        while (day := self._first_day(topic)) > self._reply_time().date() and not self.seat.done:
            # A message takes working hours of its own, so it can be sent that much earlier.
            last = day - timedelta(days={0: 3, 6: 2}.get(day.weekday(), 1))
            early = opening(last) + timedelta(hours=8 - MESSAGE_WORKING_HOURS, minutes=1)
            self.act(type="wait", hours=max((early - self.now) / timedelta(hours=1), 1))
            if fact in self.known:
                return
        self.ask(topic, self._example(topic.evidence) if topic.evidence else "")

    def next_fact(self, tried: Iterable[str], *, soonest: bool = False) -> str | None:
        """The most useful fact to ask for, or with `soonest` one that needs the least waiting."""
        script, passed = self.pack.script, {*self.known, *tried}
        wanted: list[str] = []

        def want(fact: str) -> None:
            if fact not in passed:
                passed.add(fact)
                needs = script.topic_of(fact).needs
                for earlier in needs.facts if needs else ():
                    want(earlier)
                if not needs or all(earlier in self.known for earlier in needs.facts):
                    wanted.append(fact)

        for fact in self.pack.scenario.facts:
            want(fact)
        if soonest:
            wanted.sort(key=lambda fact: self._first_day(script.topic_of(fact)))
        return wanted[0] if wanted else None

    def deliver(self, solution: Files) -> None:
        for path, content in solution.items():
            self.act(type="write_file", path=f"system/{path}", content=content.decode())
        self.act(type="submit")

    def finish(self) -> None:
        """Decline if a fact forbids the work. Otherwise build on what is known, and hedge."""
        if fact := self.blocked_by:
            self.act(
                type="decline", reason=self.pack.scenario.facts[fact].values[self.known[fact]][0]
            )
        else:
            self.deliver(self.pack.reference(self.known))

    def _reply_time(self) -> datetime:
        return after_working_hours(self.now, MESSAGE_WORKING_HOURS)

    def _first_day(self, topic: Topic) -> date:
        """The first day from now on which the topic's owner answers it."""
        day = max(self._reply_time().date(), topic.not_before.day if topic.not_before else date.min)
        leave = self.pack.script.people[topic.owner].leave
        if leave and leave.first_day <= day <= leave.last_day:
            return leave.last_day + timedelta(days=1)
        return day

    def _example(self, evidence: Evidence) -> str:
        for offset in range(0, 1_000, 25):
            lines = self.act(type="read_file", path=evidence.file, offset=offset, limit=25)
            if ids := evidence.ids(lines):
                return f" For example {ids[0]}."
        return ""

    def _read(self, observation: str) -> None:
        self.now = time_in(observation) or self.now
        for id, fact in self.pack.scenario.facts.items():
            for value, wordings in fact.values.items():
                if any(wording in observation for wording in wordings):
                    self.known[id] = value


def _recognise(brief: str) -> Pack:
    for pack in all_packs():
        scenario = pack.scenario
        if scenario.customer in brief and scenario.briefs.request in brief:
            return pack
    raise UsageError("a scripted agent needs the episode's pack; put it on FDE_GYM_SCENARIOS")
