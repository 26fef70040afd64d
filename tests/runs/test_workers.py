import os

import pytest

from fde_gym.runs.workers import LocalWorkers
from tests.runs.made_up import staged_jobs


def assert_gone(job):
    pid, scratch = job.traces()
    assert not scratch.exists()
    with pytest.raises(ProcessLookupError):
        os.kill(pid, 0)


def test_a_dying_worker_costs_only_its_own_episode_and_leaves_nothing(tmp_path):
    jobs = staged_jobs(tmp_path, "fine", "killed", "fine", "exits", "fine")
    rows = sorted(LocalWorkers(2)(jobs), key=lambda row: row.seed)
    assert [row.error for row in rows] == [
        None,
        "the worker process died (signal 9)",
        None,
        "the worker process died (exit status 7)",
        None,
    ]
    for job in jobs:
        assert_gone(job)


def test_one_worker_plays_job_after_job_and_draws_each_only_when_free(tmp_path):
    jobs = staged_jobs(tmp_path, "a", "b", "c")
    drawn = []
    rows = LocalWorkers(1)(drawn.append(job) or job for job in jobs)
    assert [(row.agent, len(drawn)) for row in rows] == [("a", 1), ("b", 2), ("c", 3)]
    assert len({job.traces()[0] for job in jobs}) == 1


def test_giving_up_on_the_rows_ends_a_busy_worker(tmp_path):
    hung, quick = staged_jobs(tmp_path, "hangs", "fine")

    def jobs():
        yield hung
        while True:
            yield quick

    rows = LocalWorkers(2)(jobs())
    while not (hung.record.exists() and hung.record.read_text()):
        next(rows)
    rows.close()
    assert_gone(hung)
