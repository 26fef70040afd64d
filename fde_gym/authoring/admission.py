"""Runs the checks that a pack must pass before its scores mean anything."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

from fde_gym.authoring import people_checks, scale_checks, workspace_checks
from fde_gym.authoring.candidate import Candidate, Finding
from fde_gym.engine.errors import GymError, unknown
from fde_gym.engine.pack import Pack

CHECKS: dict[str, Callable[[Candidate], Finding]] = {
    "anchors": scale_checks.anchors,
    "literal": scale_checks.literal,
    "shortcuts": scale_checks.shortcuts,
    "solvable": people_checks.solvable,
    "facts matter": scale_checks.facts_matter,
    "no leak": workspace_checks.no_leak,
    "no memory": scale_checks.no_memory,
    "no spam": people_checks.no_spam,
    "heard": people_checks.heard,
    "healthy": workspace_checks.healthy,
    "standard": workspace_checks.standard,
}
DRAFT_CHECKS = ("anchors", "literal", "solvable", "no leak")
PROBLEMS_SHOWN = 24


@dataclass(frozen=True)
class Verdict:
    scenario: str
    check: str
    passed: bool
    detail: str


def chosen_checks(names: Iterable[str] = (), *, draft: bool = False) -> list[str]:
    """The named checks, or with no name those of a draft or of a finished pack."""
    chosen = [name.replace("-", " ").replace("_", " ") for name in names]
    for name in chosen:
        if name not in CHECKS:
            raise unknown("check", name, CHECKS)
    return chosen or list(DRAFT_CHECKS if draft else CHECKS)


def read_whole(pack: Pack) -> None:
    """Raises `PackError` for the first part that cannot be read."""
    _ = pack.script, pack.messages, pack.world, pack.system, pack.solution("reference")


def admit(
    pack: Pack, checks: Iterable[str] = CHECKS, draws: int = 0, sandbox: str = "auto"
) -> Iterator[Verdict]:
    """A pack that cannot be read raises `PackError`. Any other gets a verdict on each check."""
    read_whole(pack)
    candidate = Candidate(pack, draws, sandbox)
    for check in checks:
        try:
            finding = CHECKS[check](candidate)
        except (GymError, ValueError) as error:
            finding = Finding("", [str(error)])
        problems = finding.problems[:PROBLEMS_SHOWN]
        if more := len(finding.problems) - len(problems):
            problems.append(f"and {more} more")
        yield Verdict(pack.name, check, not problems, "\n".join(problems) or finding.measured)
