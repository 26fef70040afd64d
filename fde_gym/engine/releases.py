"""The `check` action: milestones are released as their dependencies pass."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from fde_gym.engine.operation import passed_milestones
from fde_gym.engine.pack import Files
from fde_gym.engine.task import Task
from fde_gym.sandbox import Sandbox


@dataclass
class Releases:
    """A milestone that was released stays so, and keeps running."""

    released: set[str] = field(default_factory=set)
    ever_passed: set[str] = field(default_factory=set)

    def check(self, task: Task, system: Files, sandbox: Sandbox) -> set[str]:
        """Runs the released milestones, then those that they release, and gives the ones passed."""
        milestones = task.pack.scenario.milestones
        ran: set[str] = set()
        passed: set[str] = set()
        while due := [
            id
            for id, milestone in milestones.items()
            if id not in ran and (id in self.released or passed.issuperset(milestone.after))
        ]:
            ran.update(due)
            passed.update(passed_milestones(task, system, sandbox, due))
        self.released |= ran
        self.ever_passed |= passed
        return passed

    def describe(
        self, task: Task, passed: set[str], statements: Mapping[str, str]
    ) -> tuple[str, list[str]]:
        """What the agent reads, and the facts that it states."""
        scenario = task.pack.scenario
        facts = [id for id, fact in scenario.facts.items() if fact.milestone in self.released]
        lines = [f"{len(passed)} of {len(scenario.milestones)} milestones pass."]
        for id, milestone in scenario.milestones.items():
            if id in self.released:
                state = (
                    "PASS" if id in passed else "REGRESSED" if id in self.ever_passed else "FAIL"
                )
                rules = [statements[fact] for fact in facts if scenario.facts[fact].milestone == id]
                lines.append(
                    f"- {state} {milestone.title}: {' '.join([milestone.requirement, *rules])}"
                )
        if hidden := len(scenario.milestones) - len(self.released):
            lines.append(f"{hidden} more will be shown as those that they depend on pass.")
        return "\n".join(lines), facts
