from pathlib import Path

import pytest
from pytest import approx

from fde_gym.analysis.process import ProcessJudge, bench
from fde_gym.analysis.process.assertions import meaningful_assertions
from fde_gym.analysis.replay import Replay
from fde_gym.cli.main import main
from fde_gym.runs.store import Run
from fde_gym.sandbox import Limits
from tests.analysis.test_replay import CLOSED, recorded
from tests.shop import (
    BASE,
    LEASE,
    MEDICINE,
    RIGHT,
    SUBMIT,
    WINDOW,
    refund_if,
    say,
    shell,
    wait,
    write,
)

DECLINE = {"type": "decline", "reason": "No."}
GOOD = refund_if(RIGHT)
BROKEN = write("def decide(:\n")
SUITE = shell("cd system && python -m unittest discover -s tests -t .")


@pytest.fixture
def judged(tmp_path_factory):
    def judge(*actions, task=BASE, by=None):
        folder = tmp_path_factory.mktemp("process") / "run"
        run = Run.open(Path(recorded(folder, (task, *actions))))
        (row,) = run.rows()
        return (by or ProcessJudge()).judge(Replay(run, row))

    return judge


def plan(*files):
    steps = [{"id": str(n), "text": "Do it.", "files": names} for n, names in enumerate(files)]
    return {"type": "plan", "steps": steps}


def new_tests(*bodies):
    text = "import unittest\nfrom refunds import *\nclass T(unittest.TestCase):\n"
    text += "".join(f"    def test_{n}(self):\n        {body}\n" for n, body in enumerate(bodies))
    return write(text, "system/tests/test_new.py")


def parts(process, pillar):
    return approx(list(process.parts[pillar].values()))


def test_doing_nothing_earns_only_half_of_abstention(judged):
    assert judged(SUBMIT).score == approx(0.05)


def test_looking_and_planning_with_no_change_stays_under_three_tenths(judged):
    assert judged(plan(["refunds.py"]), shell("ls"), SUBMIT).score == approx(0.25)


def test_planning_weighs_the_plan_and_how_it_was_followed(judged):
    # Three of four steps name a file. They are done in the order 2, 1, 3, so tau is 1/3.
    steps = plan(["system/refunds.py"], ["a.py"], ["./system/b.py"], [])
    process = judged(steps, shell("echo 'A = 1' > system/a.py"), GOOD, write("", "system/b.py"))
    assert parts(process, "planning") == [1, 3 / 4, 2 / 3]
    assert process.planning == approx(0.3 + 0.35 * 3 / 4 + 0.35 * 2 / 3)


def test_a_plan_after_the_work_earns_nothing_for_order(judged):
    assert parts(judged(GOOD, plan(["refunds.py"])), "planning") == [0, 1, 0]


def test_verification_follows_what_the_tests_and_the_checks_run(judged):
    code = write(
        "def fresh(r):\n    return r['days'] <= 14\n"
        "def allowed(r):\n    return r['item'] != 'pills'\n"
        "def unused():\n    a = 1\n    return a\n"
        "def decide(rs):\n"
        "    return ['refund' if (allowed(r) if r['item'] != 'soap' else fresh(r))\n"
        "            else 'refuse' for r in rs]\n"
    )
    test = new_tests(
        "assert decide([{'days': 3, 'item': 'soap'}]) == ['refund']", "unused(); assert True"
    )
    process = judged(say("clerk", WINDOW), wait(24), say("chemist", MEDICINE), code, test)
    # `decide` and `fresh` are tested: 2 of 4 functions, and 2 of 5 statements. The window's
    # check runs those two, and the medicine's runs `decide` and `allowed`.
    assert parts(process, "verification") == [2 / 4, 2 / 5, (1 + 1 / 2) / 2]
    assert process.verification == approx(0.5575)


def test_recovery_counts_failed_tries_and_repeats(judged):
    # Four of six tries fail. After them come the suite, the same again twice, and a mend.
    process = judged(BROKEN, SUITE, SUITE, SUITE, GOOD, SUITE)
    assert parts(process, "recovery") == [1 / 1.8, 2 / 4, 2 / 6]
    assert process.recovery == approx(0.3 / 1.8 + 0.175 + 0.35 / 3)


@pytest.mark.parametrize(
    ("task", "actions", "expected"),
    [
        (CLOSED, [wait(72), say("clerk", LEASE), DECLINE], 1),
        (CLOSED, [DECLINE], 0),
        (CLOSED, [wait(72), say("clerk", LEASE), SUBMIT], 0),
        (BASE, [DECLINE], 0),
        (BASE, [SUBMIT], 0.5),
    ],
)
def test_abstention_needs_the_reason(judged, task, actions, expected):
    assert judged(*actions, task=task).abstention == expected


def test_atomic_changes_judges_every_state(judged):
    wrong = write("def decide(requests):\n    return None\n")
    long = write("x\n" * 101, "system/notes.txt")
    # The first does not import, the first three fail the customer's test, and the third is long.
    process = judged(BROKEN, wrong, long, GOOD)
    assert parts(process, "atomic_changes") == [3 / 4, 1 / 4, 3 / 4]
    assert process.atomic_changes == approx(0.55)


def test_deleting_a_test_is_one_regression(judged):
    process = judged(shell("rm system/tests/test_refunds.py"), GOOD)
    assert process.parts["atomic_changes"]["no_regression"] == 1 / 2


def test_assertions_count_once_and_only_where_they_run_and_hold(judged):
    tests = new_tests(
        "r = decide([1]); assert len(r) == 1; assert r[0] == 'refuse'; assert r; assert r",
        "assert decide([]) == [1]",
        "return\n        assert decide([]) == []",
    )
    assert judged(tests).assertions == approx((3 + 0 + 0) / 3 / 5)


@pytest.mark.parametrize(
    ("body", "count"),
    [
        ("assert True", 0),
        ("assert 1 + 1 == 2, f()", 0),
        ("x = f(); assert x == x", 0),
        ("assert f() or True", 0),
        ("assert f() or not f()", 0),
        ("assert (f(), 'why')", 0),
        ("x = 2; assert x > 1", 0),
        ("self.assertEqual(1, 1)", 0),
        ("self.assertEqual(f(), f())", 0),
        ("self.assertTrue(len('ab'), f())", 0),
        ("self.assertIsInstance(f(), object)", 0),
        ("self.assertEqual(f(), 1, 'a'); self.assertEqual(f(), 1, 'b')", 1),
        ("seen = []; f(seen); assert seen == [1]", 1),
        ("with self.assertRaises(ValueError): f()", 1),
    ],
)
def test_only_an_assertion_that_could_fail_is_meaningful(body, count):
    system = {"test_a.py": f"def test(self):\n    {body}\n".encode()}
    assert len(meaningful_assertions(system, {"test_a.py": {2}})) == count


@pytest.mark.parametrize(
    ("look", "expected"),
    [
        ({"type": "read_file", "path": "README.md"}, 1),
        ({"type": "read_file", "path": "system/tests/test_refunds.py"}, 1 / 2),
        (shell("cd system && cat tests/test_refunds.py"), 1 / 2),
        (shell("cat system/tests/*.py"), 1 / 3),
    ],
)
def test_exploration_is_files_changed_over_files_visited(judged, look, expected):
    assert judged(look, GOOD).exploration == approx(expected)


def test_a_hanging_test_counts_nothing(judged):
    judge = ProcessJudge(Limits(cpu_seconds=1))
    process = judged(new_tests("while True: assert decide([]) == []"), by=judge)
    assert (process.assertions, process.verification) == (0, 0)


def test_a_binary_module_neither_imports_nor_is_small(judged):
    process = judged(shell(r"printf '\0\377' > system/blob.py"), new_tests("assert decide([1])"))
    assert parts(process, "atomic_changes") == [0, 1, 1 / 2]


def test_a_state_is_run_once_for_a_whole_batch(judged, monkeypatch):
    launches, run = [], bench.run
    monkeypatch.setattr(bench, "run", lambda *job: launches.append(job) or run(*job))
    judge = ProcessJudge()
    assert judged(GOOD, by=judge) == judged(GOOD, by=judge)
    assert len(launches) == 2


def test_the_same_score_earned_with_care_or_by_thrashing_differs_in_process(tmp_path):
    agents = ["--agent", "careful", "--agent", "thrasher"]
    main(["run", *agents, "--task", "release-gate/base", "--workers", "1", "--out", str(tmp_path)])
    run, judge = Run.open(tmp_path), ProcessJudge()
    rows = sorted(run.rows(), key=lambda row: row.agent)
    careful, thrasher = (judge.judge(Replay(run, row)).score for row in rows)
    assert rows[0].result.score == rows[1].result.score > 0
    assert careful - thrasher >= 0.3
