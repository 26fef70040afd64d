"""Resuming and the cap, with an executor that plays nothing and charges what it is told."""

import json
from dataclasses import replace

import pytest

from fde_gym.engine.errors import GymError, UsageError
from fde_gym.runs.job import Played
from fde_gym.runs.plan import Plan
from fde_gym.runs.records import AgentSettings, PackStamp
from fde_gym.runs.runner import resumed
from fde_gym.runs.store import Run
from tests.runs.made_up import CANARY, header, row


def model(**config):
    return {"m": AgentSettings(spec="openai:m", scripted=False, config=config)}


def plan_of(repeats, **changes):
    plan = Plan.of(["noop"], ["corner-shop/base"], repeats=repeats, options={"sandbox": "none"})
    return replace(plan, header=header(**{"agents": model()} | changes))


class Charging:
    """Draws up to `places` jobs, and ends the oldest."""

    def __init__(self, usd=0.25, failing=(), places=1):
        self.usd, self.failing, self.places = usd, failing, places
        self.jobs, self.most_at_once = [], 0

    def __call__(self, jobs):
        flying = []
        while True:
            while len(flying) < self.places and (job := next(jobs, None)):
                flying.append(job)
                self.jobs.append(job)
            if not flying:
                return
            self.most_at_once = max(self.most_at_once, len(flying))
            cell = flying.pop(0).cell
            error = "outage" if cell.repeat in self.failing else None
            ended = row(error=error, **dict(cell)).model_copy(update={"usd": self.usd})
            yield Played(ended, {"error.txt" if error else "events.jsonl": b"{}\n"})

    @property
    def repeats(self):
        return [job.cell.repeat for job in self.jobs]


def play(folder, plan, executor, max_usd=None):
    with resumed(plan, folder, max_usd) as runner:
        runner.play(executor)
    return runner


def lines_in(folder):
    return [json.loads(line) for line in (folder / "results.jsonl").read_text().splitlines()]


def test_a_second_run_plays_only_errors_and_additions_and_leaves_a_line_for_each(tmp_path):
    play(tmp_path, plan_of(3), Charging(failing={1}))
    play(tmp_path, plan_of(4), second := Charging())
    assert second.repeats == [1, 3]
    lines = lines_in(tmp_path)
    assert [(line["repeat"], line["error"]) for line in lines] == [(n, None) for n in (0, 2, 1, 3)]
    retried = tmp_path / "episodes" / lines[2]["episode_id"]
    assert [path.name for path in retried.iterdir()] == ["events.jsonl"]


def test_readers_see_one_row_for_an_episode_while_its_failed_line_is_still_there(tmp_path):
    play(tmp_path, plan_of(1), Charging(failing={0}))
    with resumed(plan_of(1), tmp_path) as runner:
        runner.play(Charging())
        assert len(lines_in(tmp_path)) == 2
        assert [each.error for each in Run.open(tmp_path).rows()] == [None]


def test_what_failed_attempts_spent_counts_against_the_cap(tmp_path):
    for _ in range(3):
        play(tmp_path, plan_of(1), Charging(failing={0}))
    runner = play(tmp_path, plan_of(5), last := Charging(), max_usd=1)
    assert (last.repeats, runner.pending) == ([0], 4)
    [line] = lines_in(tmp_path)
    assert (line["attempt"], line["usd"], line["usd_earlier"]) == (4, 0.25, 0.75)


def test_an_error_that_the_cap_leaves_pending_keeps_its_row(tmp_path):
    play(tmp_path, plan_of(1), Charging(failing={0}))
    assert play(tmp_path, plan_of(1), Charging(), max_usd=0.25).pending == 1
    assert [line["error"] for line in lines_in(tmp_path)] == ["outage"]


def test_overlap_does_not_overshoot_the_cap_and_a_higher_cap_goes_on(tmp_path):
    play(tmp_path, plan_of(50), first := Charging(usd=0.1, places=64), max_usd=1)
    assert (first.repeats, first.most_at_once) == (list(range(10)), 9)
    play(tmp_path, plan_of(50), second := Charging(usd=0.1, places=64), max_usd=1.2)
    assert second.repeats == [10, 11]


def test_a_cap_stops_the_run_when_an_agent_reports_no_cost(tmp_path):
    with pytest.raises(GymError, match="m reported no cost"):
        play(tmp_path, plan_of(3), Charging(usd=None), max_usd=1)
    assert len(lines_in(tmp_path)) == 1


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"scoring_version": 2}, "the scoring version was 1 and is 2"),
        ({"rules": {"max_steps": 9}}, "max_steps was 200 and is 9"),
        ({"rules": {"router": "llm:x"}}, "router was embedding and is llm:x"),
        ({"options": {"sandbox": "none"}}, "sandbox was bwrap and is none"),
        ({"packs": {"shop": PackStamp.of("h2", CANARY)}}, "the pack shop has changed"),
        ({"agents": model(episode_usd=2)}, "agent m .*episode_usd was not set and is 2"),
    ],
)
def test_a_change_of_terms_is_refused_with_the_cause_and_nothing_is_touched(
    tmp_path, change, cause
):
    play(tmp_path, plan_of(1), Charging())
    with pytest.raises(UsageError, match=cause):
        play(tmp_path, plan_of(2, **change), Charging())
    assert Run.open(tmp_path).header == plan_of(1).header
    assert len(lines_in(tmp_path)) == 1


def test_a_moved_endpoint_and_another_isolating_sandbox_are_used(tmp_path):
    play(tmp_path, plan_of(1, agents=model(base_url="http://127.0.0.1:1")), Charging())
    moved = model(base_url="http://127.0.0.1:2")
    play(tmp_path, plan_of(2, agents=moved, options={"sandbox": "landlock"}), second := Charging())
    [job] = second.jobs
    assert (job.agent, job.options["sandbox"]) == (moved["m"], "landlock")


def test_a_record_with_no_row_and_a_torn_row_do_not_block_the_replay(tmp_path):
    play(tmp_path, plan_of(2), Charging())
    results = tmp_path / "results.jsonl"
    results.write_bytes(results.read_bytes()[:-40])
    play(tmp_path, plan_of(2), second := Charging())
    assert second.repeats == [1]
    assert [line["repeat"] for line in lines_in(tmp_path)] == [0, 1]


def test_a_run_killed_just_after_its_header_resumes(tmp_path):
    (tmp_path / "run.json").write_text(plan_of(1).header.model_dump_json())
    assert play(tmp_path, plan_of(1), Charging()).graded == 1


def test_no_row_is_written_unless_its_record_was(tmp_path):
    with resumed(plan_of(1), tmp_path) as runner:
        (tmp_path / "episodes").rmdir()
        (tmp_path / "episodes").touch()
        with pytest.raises(GymError, match="cannot write"):
            runner.play(Charging())
    assert lines_in(tmp_path) == []
