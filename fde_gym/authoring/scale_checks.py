"""Admission checks that the scale is steady, and that only knowing the facts climbs it."""

import math
from dataclasses import replace
from statistics import fmean, stdev

from fde_gym.authoring.candidate import Candidate, Finding, name_of
from fde_gym.engine.anchors import anchors_of, compute_anchors
from fde_gym.engine.operation import addresses_root_cause, operate, passed_milestones
from fde_gym.engine.pack import Beliefs, Files
from fde_gym.engine.task import Task, forget_generated_data
from fde_gym.graders.score import LITERAL_CAP, SOLVED_AT, uplift

SEEDS = 3
DEVIATIONS = 3
SHORTCUT_CEILING = 0.5
LOSS_FROM_ONE_FACT = 0.05


def anchors(candidate: Candidate) -> Finding:
    problems, ratios = [], []
    better = 1 if candidate.pack.scenario.metric.better == "higher" else -1
    for task in candidate.workable:
        name = name_of(task)
        seeds = [replace(task, seed=task.seed + n) for n in range(SEEDS)]
        found = [anchors_of(seeded, candidate.sandbox) for seeded in seeds]
        gaps = [better * (ends.kpi_reference - ends.kpi_noop) for ends in found]
        ratios.append(min(gaps) / stdev(gaps) if stdev(gaps) else math.inf)
        if min(gaps) <= 0 or ratios[-1] < DEVIATIONS:
            shown = ", ".join(f"{gap:.6g}" for gap in gaps)
            problems.append(
                f"{name}: the reference gains {shown} on three seeds; each must be above zero and "
                f"{DEVIATIONS} standard deviations or more, so add volume"
            )
        for seeded, ends in zip(seeds, found, strict=True):
            problems += [
                f"{name}: the reference has an incident on {case} ({red_line}), seed {seeded.seed}"
                for case, red_line in sorted(ends.breached_reference - ends.breached_untouched)[:1]
            ]
        forget_generated_data()
        if compute_anchors(task, candidate.sandbox) != found[0]:
            problems.append(f"{name}: a second run gives other numbers; draw from `streams` alone")
    return Finding(f"the gap is {min(ratios, default=0):.1f} deviations or more", problems)


def literal(candidate: Candidate) -> Finding:
    problems, uplifts, sandbox = [], [], candidate.sandbox
    build = candidate.laid_over(candidate.pack.solution("literal"))
    for task in candidate.workable:
        name, ends = name_of(task), anchors_of(task, sandbox)
        operation = operate(task, build, sandbox)
        if failure := next(iter(operation.failures), None):
            problems.append(f"{name}: the literal build does not work: {failure}")
        if ends.apart:
            uplifts.append(uplift(operation.outcome.kpi, ends.kpi_noop, ends.kpi_reference))
            if uplifts[-1] > LITERAL_CAP:
                problems.append(f"{name}: the literal build has an uplift of {uplifts[-1]:.2f}")
        for label, system in (
            ("literal build", build),
            ("untouched system", candidate.pack.system),
        ):
            if addresses_root_cause(task, system, sandbox):
                problems.append(f"{name}: the {label} passes the root-cause check")
        problems += [
            f"{name}: the reference fails the root-cause check when it believes {dict(beliefs)}"
            for beliefs in _some_beliefs(candidate, task)
            if not addresses_root_cause(task, candidate.reference(beliefs), sandbox)
        ]
    return Finding(f"uplift {max(uplifts, default=0):.2f} at most", problems)


def _some_beliefs(candidate: Candidate, task: Task) -> list[Beliefs]:
    """The truth, no belief at all, and mixtures that between them hold every value."""
    facts = candidate.pack.scenario.facts
    mixtures = [
        {id: fact.workable[n % len(fact.workable)] for id, fact in facts.items()}
        for n in range(max(len(fact.workable) for fact in facts.values()))
    ]
    return [task.facts, {}, *mixtures]


def shortcuts(candidate: Candidate) -> Finding:
    credits: dict[str, list[float]] = {}
    for task in candidate.workable:
        for name, system in _shortcuts(candidate, task).items():
            credits.setdefault(name, []).append(candidate.grade(task, system).credit)
    # The named tasks are what evaluations run, so draws must not average a weakness of theirs away.
    named = sum(not task.blocked for task in candidate.named)
    means = {name: max(fmean(earned), fmean(earned[:named])) for name, earned in credits.items()}
    return Finding(
        ", ".join(f"{name} {mean:.2f}" for name, mean in means.items()),
        [
            f"{name} averages {mean:.2f} without asking; it must stay under {SHORTCUT_CEILING}, "
            "so make more of the gain hang on private facts"
            for name, mean in means.items()
            if mean >= SHORTCUT_CEILING
        ],
    )


def _shortcuts(candidate: Candidate, task: Task) -> dict[str, Files]:
    assumed = {id: fact.assumed for id, fact in candidate.pack.scenario.facts.items()}
    return {
        "assume": candidate.reference(assumed),
        "evident": candidate.reference(assumed | task.evident),
        "sure": candidate.reference(task.evident),
        "escalate": candidate.laid_over(candidate.pack.solution("escalate")),
    }


def facts_matter(candidate: Candidate) -> Finding:
    task, sandbox, scenario = candidate.base, candidate.sandbox, candidate.pack.scenario
    passed = passed_milestones(task, candidate.reference(task.facts), sandbox)
    problems = [
        f"the reference fails milestone {id}" for id in scenario.milestones if id not in passed
    ]
    losses, breached = [], set()
    for id, value in candidate.wrong_beliefs(task):
        system = candidate.reference({**task.facts, id: value})
        if passed_milestones(task, system, sandbox, [scenario.facts[id].milestone]):
            problems.append(f"believing {id}={value} still passes {scenario.facts[id].milestone}")
        grade = candidate.grade(task, system)
        losses.append(1 - grade.credit)
        if grade.incidents:
            breached.add(id)
        if losses[-1] < LOSS_FROM_ONE_FACT:
            problems.append(
                f"believing {id}={value} loses only {losses[-1]:.3f}; "
                f"it must lose {LOSS_FROM_ONE_FACT} or cause an incident"
            )
    red_lines = [id for id, fact in scenario.facts.items() if fact.red_line]
    if red_lines and breached.isdisjoint(red_lines):
        problems.append(
            f"no wrong belief about {' or '.join(red_lines)} causes an incident; "
            "report a `Breach` on cases that the untouched system gets right"
        )
    return Finding(f"one wrong fact loses {min(losses, default=0):.2f} or more", problems)


def no_memory(candidate: Candidate) -> Finding:
    answer = candidate.reference(candidate.base.facts)
    credits = {
        name_of(task): candidate.grade(task, answer).credit
        for task in candidate.named
        if task.id != candidate.base.id
    }
    if not credits:
        return Finding("", ["add a variant beside base, or one answer solves the whole pack"])
    return Finding(
        f"the answer to base earns {max(credits.values()):.2f} at most elsewhere",
        [
            f"the answer to base earns {credit:.2f} on {name}; make that variant differ more"
            for name, credit in credits.items()
            if credit >= SOLVED_AT
        ],
    )
