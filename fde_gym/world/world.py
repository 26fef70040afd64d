"""The customer's business, as a scenario's `world.py` describes it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from typing import Generic, TypeAlias, TypeVar

from fde_gym.world.deployment import Deployment
from fde_gym.world.outcome import Outcome
from fde_gym.world.streams import Streams

Facts: TypeAlias = Mapping[str, str]
"""Each fact's id to its value. A world never meets a value that blocks the task."""

MilestoneCheck: TypeAlias = Callable[[Deployment, Facts], bool]

Traffic = TypeVar("Traffic")


class World(ABC, Generic[Traffic]):
    """A pack's `world.py` defines one subclass. It keeps no state between calls.

    Whatever makes data is handed the evident facts alone, so a private fact cannot leak into it.
    """

    def history(self, evident: Facts, streams: Streams) -> Mapping[str, str | bytes]:
        """Generated files by their path in the workspace. A pack that ships its data has none."""
        return {}

    @abstractmethod
    def traffic(self, evident: Facts, streams: Streams) -> Traffic:
        """What happens to the business in a trial or once live, labels included."""

    @abstractmethod
    def operate(self, deployment: Deployment, traffic: Traffic, facts: Facts) -> Outcome:
        """Run the business on the traffic, and leave the traffic unchanged.

        It catches `JobFailedError`, and lets the metric show what a failed job costs.
        """

    @abstractmethod
    def addresses_root_cause(self, deployment: Deployment, evident: Facts) -> bool:
        """A generous check of behaviour. A job that fails in it counts as False."""

    @abstractmethod
    def milestones(self) -> Mapping[str, MilestoneCheck]:
        """A check for each milestone of `scenario.yaml`. A job that fails in one fails it."""
