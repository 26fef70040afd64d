"""A pack under admission, and the measurements that its checks share."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from fde_gym.agents.scripted import Strategy
from fde_gym.agents.seat import Seat
from fde_gym.agents.visit import Visit
from fde_gym.engine.episode import Episode
from fde_gym.engine.grading import grade
from fde_gym.engine.isolation import sandbox_named
from fde_gym.engine.pack import Beliefs, Files, Pack
from fde_gym.engine.result import Grade, Result
from fde_gym.engine.task import Task
from fde_gym.engine.tasks import draw, named_task


@dataclass(frozen=True)
class Finding:
    """What a check measured, and each way in which the pack fell short."""

    measured: str
    problems: list[str]


class Candidate:
    def __init__(self, pack: Pack, draws: int = 0, sandbox: str = "auto") -> None:
        self.pack = pack
        self.sandbox = sandbox_named(sandbox)
        self._draws = draws
        self._played: dict[tuple[str, int, Strategy], Result] = {}

    @cached_property
    def named(self) -> list[Task]:
        return [named_task(self.pack, variant) for variant in self.pack.scenario.variants]

    @cached_property
    def base(self) -> Task:
        return named_task(self.pack, "base")

    @cached_property
    def tasks(self) -> list[Task]:
        """The named tasks, then the draws."""
        return self.named + [draw(self.pack, n, self.sandbox.name) for n in range(self._draws)]

    @property
    def workable(self) -> list[Task]:
        return [task for task in self.tasks if not task.blocked]

    def laid_over(self, solution: Files) -> Files:
        return {**self.pack.system, **solution}

    def reference(self, beliefs: Beliefs) -> Files:
        return self.pack.reference_system(beliefs)

    def grade(self, task: Task, system: Files) -> Grade:
        return grade(task, system, self.sandbox)

    def play(self, strategy: Strategy, task: Task) -> Result:
        """The result of a scripted agent at L3."""
        key = (task.id, task.seed, strategy)
        if key not in self._played:
            with Episode(task, "L3", sandbox=self.sandbox.name) as episode:
                strategy(Visit(Seat(episode), self.pack))
                episode.stop()
            assert episode.result is not None
            self._played[key] = episode.result
        return self._played[key]

    def wrong_beliefs(self, task: Task) -> Iterator[tuple[str, str]]:
        """Each fact with each value that it could be mistaken for."""
        for id, fact in self.pack.scenario.facts.items():
            yield from ((id, value) for value in fact.workable if value != task.facts[id])


def name_of(task: Task) -> str:
    variant = task.id.partition("/")[2]
    if variant != "draw":
        return variant
    return f"draw {task.seed} ({', '.join(f'{id}={value}' for id, value in task.facts.items())})"
