# fde-gym-canary-grocery-orders-5d83af61
"""The margin after waste and haulage, and what people say of it."""

from collections import Counter
from dataclasses import dataclass, field
from datetime import date

from fde_gym.world import Breach, Complaint, Facts, Outcome

from .fresh_range import Line
from .order_run import Deliveries
from .shoppers import DAY
from .terms import is_cancelled, is_pledged, surcharge, waste_cost

# Less than this in a trial's week is not worth the transport planner's e-mail.
NOTICED_SURCHARGE = 250


@dataclass
class Books:
    facts: Facts
    margin: float = 0
    haulage: float = 0
    binned: Counter[str] = field(default_factory=Counter)
    gaps: Counter[str] = field(default_factory=Counter)
    breaches: list[Breach] = field(default_factory=list)
    failures: list[str] = field(default_factory=list)
    cases: list[str] = field(default_factory=list)

    def carried(self, day: date, delivery: dict[Line, int]) -> dict[Line, int]:
        """What really comes of an order placed on the evening of `day`."""
        arrives = day + 2 * DAY
        return {
            line: 0 if is_cancelled(line, arrives, self.facts) else cases
            for line, cases in delivery.items()
        }

    def ordered(self, day: date, deliveries: Deliveries) -> None:
        """The pledge is judged here, on the order alone, so no run of demand can breach it."""
        for store, delivery in deliveries.items():
            self.haulage += surcharge(self.carried(day, delivery), self.facts)
            self.cases.append(case := f"{store}-{day:%Y%m%d}")
            self.breaches += [
                Breach(case, "essentials pledge", f"{line.name} was left off {store}'s order")
                for line, cases in delivery.items()
                if not cases and is_pledged(line, self.facts)
            ]

    def traded(self, line: Line, demand: int, sold: int, wasted: int) -> None:
        self.margin += sold * (line.price - line.cost)
        if wasted:
            self.margin -= wasted * waste_cost(line, self.facts)
            self.binned[line.name] += wasted
        if sold < demand:
            self.gaps[line.name] += 1

    def outcome(self) -> Outcome:
        said = [
            Complaint(f"Store systems: the stores fell back on standing orders, as {failure}")
            for failure in self.failures[:1]
        ]
        if self.breaches:
            said.append(Complaint("Compliance: an order broke the Essentials Pledge. Talk to us."))
        if self.haulage > NOTICED_SURCHARGE:
            text = f"Transport: these loads would cost £{self.haulage:,.0f} in surcharges."
            said.append(Complaint(text, "haulage"))
        said += [
            Complaint(f"Store managers: {name} sold out {days} times between us.")
            for name, days in self.gaps.most_common(1)
        ]
        said += [
            Complaint(f"Store managers: we binned {units} units of {name}.")
            for name, units in self.binned.most_common(1)
        ]
        return Outcome(round(self.margin - self.haulage, 2), self.breaches, said, self.cases)
