"""Works out what needs a replay, and keeps it in `analysis.jsonl`."""

from functools import partial

from fde_gym.analysis.batches import in_batches
from fde_gym.analysis.milestones import MilestoneJudge
from fde_gym.analysis.pairs import judge_pairs
from fde_gym.analysis.process import ProcessJudge
from fde_gym.analysis.records import ANALYSIS, Analysis, Lost
from fde_gym.analysis.replay import Replay
from fde_gym.engine.grading import grade
from fde_gym.engine.result import Result
from fde_gym.graders import score
from fde_gym.graders.losses import losses
from fde_gym.runs.records import Row
from fde_gym.runs.store import Run


def analyze(run: Run, sandbox: str = "auto", workers: int = 1) -> list[Analysis]:
    analyses = in_batches(run, partial(_analyze_batch, run, sandbox), workers)
    run.write_derived(ANALYSIS, analyses)
    judge_pairs(run, sandbox)
    return analyses


def _analyze_batch(run: Run, sandbox: str, rows: list[Row]) -> list[Analysis]:
    informed: dict[frozenset[str], float] = {}
    milestones, process = MilestoneJudge(), ProcessJudge()
    analyses = []
    for row in rows:
        result = row.result
        assert result is not None
        replay = Replay(run, row, sandbox)
        known = frozenset(
            id for id, fact in result.facts.items() if fact["source"] or fact["kind"] == "evident"
        )
        if known not in informed:
            informed[known] = _informed_credit(replay, known)
        lost = losses(
            credit=result.credit,
            before_incidents=_before_incidents(result),
            informed=informed[known],
            cost=result.cost,
        )
        analyses.append(
            Analysis(
                episode_id=row.episode_id,
                lost=Lost(**lost),
                milestones=milestones.judge(replay),
                process=process.judge(replay),
            )
        )
    return analyses


def _informed_credit(replay: Replay, known: frozenset[str]) -> float:
    """What the reference earns when it knows these facts, and hedges on the rest."""
    task = replay.task
    if task.blocked:
        return score.blocked_credit(declined=True, knew_why=bool(known & {*task.blocking_facts}))
    beliefs = {id: task.facts[id] for id in known}
    return grade(task, task.pack.reference_system(beliefs), replay.sandbox).credit


def _before_incidents(result: Result) -> float:
    if result.uplift is None:
        return result.credit
    return score.credit(
        result.uplift, addresses_root_cause=not result.literal_capped, incident=False
    )
