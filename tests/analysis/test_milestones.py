import pytest

from fde_gym import Episode
from fde_gym.analysis.milestones import MilestoneJudge
from fde_gym.analysis.replay import Replay
from fde_gym.graders.milestones import recovered
from fde_gym.runs.store import Run
from tests.analysis.test_replay import recorded
from tests.shop import BASE, RIGHT, SUBMIT, refund_if, shell, write

CHECK = {"type": "check"}
NO_SYRUP = refund_if(f"{RIGHT} and r['item'] == 'soap'")
ANY_AGE = refund_if("r['receipt'] == 'paper' and r['item'] != 'pills'")


def followed(folder, *actions):
    recorded(folder, (BASE, *actions))
    run = Run.open(folder)
    return MilestoneJudge().judge(Replay(run, next(run.rows())))


def test_breaking_a_milestone_and_mending_it_is_exactly_one_regression(tmp_path):
    found = followed(tmp_path, refund_if(RIGHT), NO_SYRUP, write("x", "system/a"), refund_if(RIGHT))
    assert (found.coverage, found.regressions, found.unmended) == (1, 1, 0)
    assert [state.regressed for state in found.states] == [[], [], ["medicine"], [], []]
    untouched = found.states[0]
    assert (untouched.passed, untouched.ready) == (["answers"], ["window", "medicine"])
    assert found.plan_nodes is None


def test_a_regression_made_in_the_shell_and_left_is_unmended(tmp_path):
    found = followed(tmp_path, refund_if(RIGHT), shell("sed -i s/14/99/ system/refunds.py"))
    assert (found.coverage, found.regressions, found.unmended) == (0.75, 1, 1)


def test_a_plan_is_matched_to_the_graph(tmp_path):
    steps = [
        {"id": "a", "text": "Judge how old the purchase is"},
        {"id": "b", "text": "Run the unit tests", "after": ["a"]},
        {"id": "c", "text": "Handle receipts", "after": ["b"]},
    ]
    found = followed(tmp_path, {"type": "plan", "steps": steps})
    assert (found.plan_nodes, found.plan_edges) == (2 / 4, pytest.approx(1 / 3))


def test_a_plan_that_loops_recovers_no_dependency():
    graph, matches = {"x": [], "y": ["x"]}, {"a": "x", "b": "y"}
    assert recovered(graph, {"a": [], "b": ["a"]}, matches) == (1, 1)
    assert recovered(graph, {"a": ["b"], "b": []}, matches) == (1, 0)
    assert recovered(graph, {"a": ["b"], "b": ["a"]}, matches) == (1, 0)


def test_check_releases_a_milestone_once_its_dependencies_pass_and_keeps_running_it():
    with Episode(BASE, milestones="released") as episode:
        first = episode.step(CHECK)
        assert "FAIL Age: The age of a purchase is judged rightly." in first.observation
        assert "Receipts" not in first.observation
        assert (first.reward, episode.facts_obtained) == (0, 3)
        with episode.fork() as fork:
            fork.step(refund_if(RIGHT))
            assert "4 of 4 milestones pass" in fork.step(CHECK).observation
            fork.step(ANY_AGE)
            broken = fork.step(CHECK).observation
        assert "REGRESSED Age" in broken
        assert "PASS Receipts" in broken
        assert "Receipts" not in episode.step(CHECK).observation
        episode.step(SUBMIT)
    assert episode.result.facts["window"] == {"kind": "private", "source": "check", "step": 1}
