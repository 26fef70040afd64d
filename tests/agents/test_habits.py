import pytest

from fde_gym import Episode
from fde_gym.agents import load_agent
from fde_gym.agents.characterise import characterising_tests
from fde_gym.agents.habits import RUN_TESTS
from fde_gym.agents.seat import Seat
from fde_gym.analysis.process import ProcessJudge
from fde_gym.analysis.replay import Replay
from fde_gym.cli.main import main
from fde_gym.engine.tasks import find_task
from fde_gym.runs.store import Run

FAILED = "[exit status"


def play(spec, task):
    """The result, and each action with what it showed."""
    steps = []
    with Episode(task) as episode:
        seat = Seat(episode)
        step = seat.step

        def noted(action):
            answer = step(action)
            steps.append((action, answer.observation))
            return answer

        seat.step = noted
        load_agent(spec).play(seat)
        return episode.result, steps


def written(steps):
    return {a["path"]: a["content"] for a, _ in steps if a["type"] == "write_file"}


def shell_outputs(steps):
    return [shown for action, shown in steps if action["type"] == "shell"]


@pytest.mark.parametrize("task", ["corner-shop/base", "payment-retries/base"])
def test_both_deliver_the_engineers_code_and_only_one_ever_fails_a_command(task):
    engineer, careful, thrasher = (play(spec, task) for spec in ("engineer", "careful", "thrasher"))
    assert careful[0].score == thrasher[0].score == engineer[0].score
    code = {path: text for path, text in written(careful[1]).items() if "/tests/" not in path}
    assert code == written(thrasher[1]) == written(engineer[1])
    assert {FAILED in shown for shown in shell_outputs(careful[1])} == {False}
    assert {FAILED in shown for shown in shell_outputs(thrasher[1])} == {True}


def test_the_careful_agent_edits_in_the_order_of_its_plan_and_the_entry_point_last():
    _, steps = play("careful", "drilling-credits/base")
    [plan] = [action for action, _ in steps if action["type"] == "plan"]
    planned = [path for step in plan["steps"] for path in step["files"]]
    assert planned == list(written(steps))
    assert [path for path in planned if "/tests/" not in path][-1] == "system/rigdesk/claim.py"


@pytest.mark.parametrize("spec", ["careful", "thrasher"])
def test_both_decline_a_blocked_task_untouched(spec):
    result, steps = play(spec, "corner-shop/closed")
    assert (result.end_reason, result.credit, written(steps)) == ("declined", 1, {})


def test_the_written_tests_catch_a_slip_that_the_customers_tests_miss():
    task = find_task("drilling-credits/base")
    files = {path: data.decode() for path, data in task.pack.reference(task.facts).items()}
    files |= characterising_tests(task.pack, task.facts)
    slip = {"old": "card[column] == value", "new": "card[column] is value"}
    with Episode(task) as episode:
        for path, content in files.items():
            episode.step({"type": "write_file", "path": f"system/{path}", "content": content})
        episode.step({"type": "edit_file", "path": "system/rigdesk/liability.py", **slip})
        shown = episode.step({"type": "shell", "command": RUN_TESTS}).observation
    assert "FAIL: test_protected_stops" in shown


def test_equal_scores_come_with_process_scores_far_apart(tmp_path):
    agents = [f"--agent={name}" for name in ("careful", "thrasher", "noop")]
    where = ["--task", "drilling-credits/base", "--workers", "1", "--out", str(tmp_path / "run")]
    assert main(["run", *agents, *where]) == 0
    run, judge = Run.open(tmp_path / "run"), ProcessJudge()
    rows = {row.agent: row for row in run.rows()}
    process = {agent: judge.judge(Replay(run, row)).score for agent, row in rows.items()}
    assert rows["careful"].result.score == rows["thrasher"].result.score > 0.85
    assert process["careful"] - process["thrasher"] >= 0.3
    assert process["noop"] < 0.3
