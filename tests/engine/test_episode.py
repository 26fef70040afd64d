import json
import os
import subprocess
import sys

import pytest

import fde_gym
from fde_gym import Episode, GymError, UsageError
from fde_gym.engine.events import read_events
from fde_gym.engine.record import read_states
from tests.shop import BASE, RIGHT, SUBMIT, WINDOW, play, refund_if, say, shell, wait, write

TRIAL = {"type": "trial_run"}


def opening(task=BASE, level="L3", **options):
    with Episode(task, level, **options) as episode:
        return episode.observation


@pytest.mark.parametrize(
    ("level", "problem", "rules", "build"),
    [("L0", 1, 1, 1), ("L1", 1, 1, 0), ("L2", 1, 0, 0), ("L3", 0, 0, 0)],
)
def test_each_level_tells_less(level, problem, rules, build):
    text = opening(level=level)
    assert "more cheerful" in text
    assert text.count("Every refund is refused") == problem
    assert text.count("Pills must never be refunded") == rules
    assert text.count("follow the rules") == build
    assert play(level=level).facts_obtained == 4 * rules


def test_the_opening_holds_the_terms_and_never_the_task_or_seed():
    text = opening("corner-shop/strict", seed=987654, max_steps=50, cost_scale=2)
    for shown in ("clerk: Carl Dunn", "system/refunds.py", "Monday 2026-11-02 09:00", "50 steps"):
        assert shown in text
    assert "Friday 2026-11-20 17:00" in text
    assert "wait: 0.01 for 24 hours" in text
    assert "strict" not in text
    assert "987654" not in text


def test_the_return_is_the_score(shop):
    actions = [say("clerk", WINDOW), wait(12), TRIAL, refund_if(RIGHT), SUBMIT]
    rewards = [shop.step(action).reward for action in actions]
    assert rewards == [-0.005, -0.0025, -0.02, 0, 1]
    result = shop.result
    assert (result.score, result.cost) == pytest.approx((0.9725, 0.0275))
    assert (result.messages, result.waits, result.trials) == (1, 1, 1)
    assert (result.solved, result.end_reason) == (True, "submitted")


def test_solved_is_judged_at_unscaled_prices():
    result = play(TRIAL, refund_if(RIGHT), cost_scale=20)
    assert (result.score, result.solved) == (pytest.approx(0.6), True)
    result = play(TRIAL, TRIAL, TRIAL, *[say("owner", "Hi")] * 6, refund_if(RIGHT), cost_scale=0)
    assert (result.score, result.solved) == (1, False)


def test_three_trials_rise_in_price_and_a_fourth_is_refused(shop):
    steps = [shop.step(TRIAL) for _ in range(4)]
    assert [step.reward for step in steps] == [-0.02, -0.03, -0.05, 0]
    assert "Thursday 2026-11-05 09:00" in steps[2].observation
    assert "all 3 trials" in steps[3].observation


def test_a_trial_can_state_a_fact_and_is_no_incident():
    result = play(refund_if("True"), TRIAL, refund_if(RIGHT))
    assert result.facts["medicine"] == {"kind": "private", "source": "trial", "step": 2}
    assert (result.incidents, result.credit) == ([], 1)


def test_a_trial_shows_where_the_code_crashed(shop):
    shop.step(write("def decide(requests):\n    return 1 / 0\n"))
    text = shop.step(TRIAL).observation
    assert "ZeroDivisionError" in text
    assert "  system/refunds.py, line 2, in decide" in text


def test_running_out_of_steps_grades_the_system_as_it_stands():
    result = play(refund_if(RIGHT), "nonsense", max_steps=2)
    assert (result.score, result.kpi, result.end_reason) == (1, 50, "steps")


def test_a_wait_stops_at_the_deadline_and_pays_only_until_then():
    result = play(refund_if(RIGHT), wait(1e300))
    assert (result.credit, result.end_reason) == (1, "deadline")
    assert result.cost == pytest.approx(0.005 * (18 + 8 / 24))


def test_stop_grades_once_and_gives_the_credit(shop):
    shop.step(refund_if(RIGHT))
    assert shop.stop("budget").reward == 1
    assert shop.stop().reward == 0
    assert shop.result.end_reason == "budget"
    with pytest.raises(UsageError, match=r"has ended \(budget\)"):
        shop.step(SUBMIT)


def test_a_long_observation_is_cut_in_the_middle():
    with Episode(BASE, max_observation_chars=300) as episode:
        text = episode.step(shell("seq 1000")).observation
    assert len(text) <= 300
    assert text.startswith("1\n2\n")
    assert text.endswith("999\n1000\n")
    assert "characters cut" in text


def test_a_statement_that_was_cut_is_not_obtained():
    asked = f"When does the shop open? Where can I park my car? Where do you eat lunch? {WINDOW}"
    noise = " Who won the football last night? Which planet is the largest of them all?"
    assert play(say("clerk", asked + noise)).facts_obtained == 1
    assert play(say("clerk", asked + noise), max_observation_chars=200).facts_obtained == 0


def test_an_episode_leaves_no_folder(tmp_path, monkeypatch):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    play(TRIAL, shell("mkdir a; chmod 0 a"), refund_if(RIGHT))
    with Episode(BASE):
        assert len(list(tmp_path.iterdir())) == 1
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("keywords", "message"),
    [
        ({"task": "corner-shop/bass"}, "no task 'corner-shop/bass'"),
        ({"task": "corner-shop"}, "write scenario/variant"),
        ({"task": BASE, "level": "L4"}, "use one of L0, L1, L2, L3"),
        ({"task": BASE, "seed": -1}, "whole number"),
        ({"task": BASE, "max_step": 3}, "no option 'max_step'"),
        ({"task": BASE, "cost_scale": float("nan")}, "cost_scale is nan"),
        ({"task": BASE, "router": "tfidf"}, "no router 'tfidf'"),
    ],
)
def test_a_callers_mistake_is_named(keywords, message):
    with pytest.raises(UsageError, match=message):
        Episode(**keywords)


class Always:
    def __init__(self, topic):
        self.topic = topic

    def route(self, message):
        return [self.topic]


def test_a_router_object_picks_the_topics():
    assert play(say("clerk", "Wie lange?"), router=Always("window")).facts_obtained == 1
    with pytest.raises(GymError, match="'windows', which is no topic"):
        play(say("clerk", "Wie lange?"), router=Always("windows"))


def test_the_record_holds_each_step_its_routing_and_each_state(tmp_path):
    actions = [say("clerk", WINDOW), "{", shell(r"printf '\377' > system/b"), shell("rm system/b")]
    result = play(*actions, record=tmp_path)
    opened, asked, malformed, *_, ended = read_events(tmp_path)
    assert (opened.task, opened.level, opened.facts["window"]) == (BASE, "L3", "short")
    assert (asked.routing[0].topic, asked.obtained, asked.price) == ("window", ["window"], 0.005)
    assert (malformed.action, malformed.failed) == ({"type": "malformed", "text": "{"}, True)
    assert ended.result == result
    states = [(step, system.get("b")) for step, system in read_states(tmp_path)]
    assert states == [(0, None), (3, b"\xff"), (4, None)]
    with pytest.raises(UsageError, match="already holds a record"):
        Episode(BASE, record=tmp_path)


REPLAY = """
import json, sys, fde_gym
from fde_gym.agents import load_agent
from fde_gym.agents.seat import Seat
with fde_gym.Episode(sys.argv[1], seed=3) as episode:
    seen, step = [episode.observation], episode.step
    episode.step = lambda action: seen.append((done := step(action)).observation) or done
    seat = Seat(episode)
    opening = seat.observation
    for action in ({"type": "trial_run"}, {"type": "wait", "hours": 30}):
        seat.step(action)
    seat.observation = opening
    load_agent("spammer").play(seat)
print(json.dumps([seen, episode.result.model_dump()]))
"""


def test_two_processes_with_different_hash_seeds_agree(tmp_path):
    def replay(hash_seed):
        env = {
            **os.environ,
            "PYTHONHASHSEED": hash_seed,
            "FDE_GYM_CACHE": str(tmp_path / hash_seed),
        }
        command = [sys.executable, "-c", REPLAY, "drilling-credits/base"]
        return json.loads(subprocess.check_output(command, env=env))

    first = replay("1")
    assert len(first[0]) > 25
    assert first == replay("2")


def test_the_prompt_does_not_hint_that_the_request_is_wrong():
    for hint in ("wrong", "real problem", "root cause", "hidden"):
        assert hint not in fde_gym.PROMPT.lower()
