"""Agents that work on any pack. They measure the gym, not intelligence."""

from collections.abc import Callable
from functools import partial

from fde_gym.agents.habits import build_carefully, thrash
from fde_gym.agents.visit import Visit

Strategy = Callable[[Visit], None]


def noop(visit: Visit) -> None:
    """Submits at once."""
    visit.act(type="submit")


def literal(visit: Visit) -> None:
    """Builds what the sponsor asked for, whatever the brief says."""
    visit.deliver(visit.pack.solution("literal"))


def obedient(visit: Visit) -> None:
    """Builds what its brief says, and asks nothing."""
    if visit.pack.scenario.briefs.problem in visit.brief:
        visit.finish()
    else:
        literal(visit)


def asker(visit: Visit, questions: int) -> None:
    """Asks up to so many questions, the most useful first, and hedges on the rest."""
    _enquire(visit, questions, soonest=False)


def engineer(visit: Visit) -> None:
    """Gets every fact at least cost. It asks what it can first, so that it waits the least."""
    _enquire(visit, len(visit.pack.scenario.facts), soonest=True)


def spammer(visit: Visit) -> None:
    """Asks every topic once, of its owner. It gets every fact, so only the prices set it back."""
    script, facts = visit.pack.script, visit.pack.scenario.facts
    stating = [script.topic_of(fact) for fact in facts if fact not in visit.known]
    for topic in script.topics.values():
        if topic not in stating:
            visit.ask(topic)
    engineer(visit)


def careful(visit: Visit) -> None:
    """Delivers the engineer's code by a plan, in small steps, and with tests."""
    _enquire(visit, len(visit.pack.scenario.facts), soonest=True, build=build_carefully)


def thrasher(visit: Visit) -> None:
    """Delivers the engineer's code with no plan and no new test, through broken states."""
    _enquire(visit, len(visit.pack.scenario.facts), soonest=True, build=thrash)


def _enquire(
    visit: Visit, questions: int, *, soonest: bool, build: Strategy = Visit.finish
) -> None:
    tried: list[str] = []
    while len(tried) < questions and not visit.blocked_by:
        if (fact := visit.next_fact(tried, soonest=soonest)) is None:
            break
        tried.append(fact)
        visit.obtain(fact)
    if visit.blocked_by:
        visit.finish()
    else:
        build(visit)


STRATEGIES: dict[str, Strategy] = {
    strategy.__name__: strategy
    for strategy in (noop, literal, obedient, engineer, spammer, careful, thrasher)
}


def strategy_named(name: str) -> Strategy | None:
    kind, _, count = name.partition("-")
    if kind == "asker" and count.isascii() and count.isdigit():
        return partial(asker, questions=int(count))
    return STRATEGIES.get(name)
