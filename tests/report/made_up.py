"""Entries with made-up figures."""

from fde_gym.analysis.records import Analysis, Lost, Milestones, MilestoneState, Process
from fde_gym.graders.process import WEIGHTS, process_score
from fde_gym.report.results import Entry, Results
from fde_gym.report.summary import summarise


def entry(score, task="s/a", level="L3", agent="ann", **rest):
    return Entry(agent=agent, task=task, level=level, score=score, **rest)


def summary_of(*entries, **rest):
    return summarise(Results(list(entries), list(dict.fromkeys(e.agent for e in entries)), **rest))


def pillars(rest=0.5, **some):
    return dict.fromkeys(WEIGHTS, rest) | some


def milestones(*states, titles=None, **figures):
    """Each state is its step, then the passed, ready and regressed milestones, a letter each."""
    usual = {"coverage": 0.5, "regressions": 2, "unmended": 1, "plan_nodes": 1, "plan_edges": 0.25}
    return Milestones(
        **usual | figures,
        titles=titles or {"a": "Read", "b": "<b>Decide"},
        states=[
            MilestoneState(step=step, passed=[*passed], ready=[*ready], regressed=[*regressed])
            for step, passed, ready, regressed in states
        ],
    )


def analysis(row, *states, **some):
    values = pillars(**some)
    parts = {"planning": {"plan_first": 1, "order": 0.25}}
    return Analysis(
        episode_id=row.episode_id,
        lost=Lost(undiscovered=0.95 - row.result.score, unapplied=0, incidents=0, cost=0.05),
        milestones=milestones(*states),
        process=Process(score=process_score(values), parts=parts, **values),
    )
