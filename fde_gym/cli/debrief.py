"""What a player is told once the engagement is over, and never before."""

from collections.abc import Iterator

from fde_gym.cli.screen import Screen
from fde_gym.engine.result import FactState, Result
from fde_gym.engine.task import Task
from fde_gym.graders.score import LITERAL_CAP, SOLVED_AT
from fde_gym.stakeholders.script import Script, Topic

INCIDENTS_SHOWN = 5
_SOURCES = {
    "brief": "from the brief",
    "message": "by asking",
    "unprompted": "from an unprompted message",
    "trial": "from a trial",
    "check": "from a check",
}


def debrief(screen: Screen, task: Task, result: Result) -> None:
    screen.heading(f"\nDebrief: {task.id}, seed {task.seed}")
    verdict = "solved" if result.solved else f"not solved (that takes {SOLVED_AT:g})"
    screen.heading(f"\nScore {result.score:.3f}: {verdict}", "green" if result.solved else "yellow")
    for line in _parts(task, result):
        screen.prose(f"- {line}")

    screen.heading(f"\nIncidents: {len(result.incidents) or 'none'}")
    for incident in result.incidents[:INCIDENTS_SHOWN]:
        screen.prose(f"- {incident['case']} ({incident['red_line']}): {incident['detail']}")
    if (more := len(result.incidents) - INCIDENTS_SHOWN) > 0:
        screen.prose(f"- and {more:,} more")

    screen.heading(f"\nFacts: {result.facts_obtained} of {result.facts_total} obtained")
    script, statements = task.pack.script, task.statements()
    for id, state in result.facts.items():
        fact, topic = task.pack.scenario.facts[id], script.topic_of(id)
        marks = " (a red line)" * fact.red_line + " (it blocks)" * (id in task.blocking_facts)
        screen.heading(f"\n{id}{marks}: {_how(state)}", "green" if state["source"] else "red")
        owner = script.people[topic.owner]
        shown = " The workspace's data shows it too." * (fact.kind == "evident")
        screen.prose(
            f"  {statements[id]}\n"
            f"  - Who knew: {owner.name} ({topic.owner}), {owner.role}.{shown}\n"
            f"  - In the way: {' '.join(_obstacles(script, topic)) or 'Nothing but asking.'}\n"
            f"  - Cue: {fact.cue}"
        )


def _parts(task: Task, result: Result) -> Iterator[str]:
    metric = task.pack.scenario.metric
    best = "" if result.kpi_reference is None else f", reference {_figure(result.kpi_reference)}"
    yield (
        f"Metric: {metric.name} ({metric.unit}, {metric.better} is better): "
        f"yours {_figure(result.kpi)}, untouched {_figure(result.kpi_noop)}{best}"
    )
    if result.uplift is not None:
        yield f"Uplift {result.uplift:.3f}, where untouched is 0 and the reference is 1"
    yield f"Credit {result.credit:.3f}{_why_credit(result)}"
    yield (
        f"Cost {result.cost:.3f}, which comes off the credit: "
        f"messages {result.messages}, trials {result.trials}, waits {result.waits}"
    )


def _why_credit(result: Result) -> str:
    if result.blocked:
        return ": a rule forbade any useful change, so the task was to learn it and decline"
    if result.end_reason == "declined":
        return ": you declined, but there was useful work to do"
    if result.incidents:
        return ": any incident takes it all"
    if result.literal_capped:
        return f": {LITERAL_CAP:g} is the most for a delivery that misses the root cause"
    return ""


def _figure(value: float) -> str:
    return f"{value:,.0f}" if abs(value) >= 1000 else f"{value:.4g}"


def _how(state: FactState) -> str:
    if state["source"] is None:
        return "missed"
    at = f", at step {state['step']}" if state["step"] else ""
    return f"obtained {_SOURCES[state['source']]}{at}"


def _obstacles(script: Script, topic: Topic) -> Iterator[str]:
    owner = script.people[topic.owner]
    if owner.off_limits:
        yield f"{owner.name} was off limits."
    if owner.leave:
        yield f"{owner.name} was on leave from {owner.leave.first_day} to {owner.leave.last_day}."
    if owner.executive:
        yield "An executive's time costs more."
    if topic.not_before:
        yield f"There was no answer before {topic.not_before.day}."
    if topic.needs:
        yield f"You had to learn {', '.join(topic.needs.facts)} first."
    if topic.evidence:
        yield f"The answer was vague until you cited an id from {topic.evidence.file}."
    if topic.outdated:
        yield f"{script.people[topic.outdated.person].name} held an outdated belief."
