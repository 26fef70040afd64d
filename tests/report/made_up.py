"""Entries with made-up figures."""

from fde_gym.report.results import Entry, Results
from fde_gym.report.summary import summarise


def entry(score, task="s/a", level="L3", agent="ann", **rest):
    return Entry(agent=agent, task=task, level=level, score=score, **rest)


def summary_of(*entries, **rest):
    return summarise(Results(list(entries), list(dict.fromkeys(e.agent for e in entries)), **rest))
