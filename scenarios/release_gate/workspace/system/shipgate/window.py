"""The stretch of time in which a train may deploy."""

from dataclasses import dataclass
from datetime import datetime, timedelta


@dataclass(frozen=True)
class Window:
    id: str
    opens: datetime
    minutes: int

    @classmethod
    def of(cls, packet):
        train = packet["train"]
        return cls(train["id"], datetime.fromisoformat(train["opens"]), int(train["minutes"]))

    @property
    def closes(self):
        return self.opens + timedelta(minutes=self.minutes)

    def timetable(self, tickets):
        """Each ticket with its planned start. The deployer runs one at a time."""
        start = self.opens
        for ticket in tickets:
            yield ticket, start
            start += timedelta(minutes=ticket["planned_minutes"])

    def __str__(self):
        return f"{self.id}, {self.opens:%a %d %b %H:%M} to {self.closes:%H:%M} UTC"
