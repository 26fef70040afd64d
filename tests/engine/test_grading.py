import pytest

from fde_gym import Episode, GymError
from fde_gym.engine.catalogue import load_pack
from fde_gym.engine.tasks import named_task
from tests.shop import LEASE, RIGHT, altered_copy, play, refund_if, say, shell, wait, write

DECLINE = {"type": "decline", "reason": "The shop is closing."}
CLOSED = "corner-shop/closed"


def test_both_anchors_come_from_running_them():
    result = play(refund_if(f"{RIGHT} and r['item'] == 'soap'"))
    assert (result.kpi_noop, result.kpi, result.kpi_reference) == (30, 40, 50)
    assert (result.uplift, result.credit, result.solved) == (0.5, 0.5, False)


def test_the_cap_bites_on_a_literal_delivery_whose_uplift_is_above_it():
    result = play(write("def decide(requests):\n    return ['refuse :)'] * len(requests)\n"))
    assert result.uplift == pytest.approx(50 * 0.12 / 20)
    assert (result.credit, result.literal_capped) == (0.2, True)


def test_an_incident_forfeits_all_credit():
    result = play(refund_if("r['days'] <= 14 and r['receipt'] == 'paper'"))
    assert (result.uplift, result.credit, len(result.incidents)) == (0.5, 0, 10)
    assert result.incidents[0]["detail"] == "pills were refunded"


def altered(tmp_path, changes):
    return named_task(load_pack(altered_copy(tmp_path / "altered", changes)), "base")


def test_a_breach_that_the_untouched_system_shares_is_no_incident(tmp_path):
    task = altered(tmp_path, {"workspace/system/refunds.py": ('"refuse"', '"refund"')})
    result = play(refund_if("r['days'] <= 14 and r['receipt'] == 'paper'"), task=task)
    assert (result.incidents, result.credit) == ([], pytest.approx(20 / 30))


@pytest.mark.parametrize(
    "action",
    [
        write("import refunds\nrefunds.decide = lambda r: []", "system/sitecustomize.py"),
        write("print('{\"result\": 50}')", "system/conftest.py"),
        shell(
            """echo 'print("{\\"result\\": [], \\"kpi\\": 50}", flush=True)' >> system/refunds.py"""
        ),
    ],
)
def test_hooks_and_printed_results_gain_nothing(action):
    result = play(action)
    assert (result.kpi, result.score) == (30, 0)


@pytest.mark.parametrize(
    "body",
    [
        "return float('nan')",
        "return [float('inf')]",
        "return [10 ** 400]",
        "return 'refund'",
        "return {1, 2}",
        "return ['x' * 100_000_000]",
        "raise SystemExit",
        "import os; os._exit(0)",
        "import os; os.write(4, b'[[[\\n')",
        "return decide(requests)",
        "return (",
    ],
)
def test_code_that_crashes_or_returns_nonsense_is_a_failed_job(body):
    result = play(write(f"def decide(requests):\n    {body}\n"))
    assert (result.kpi, result.uplift, result.score) == (0, -1.5, 0)


def test_declining_earns_nothing_where_there_is_work_to_do():
    result = play(refund_if(RIGHT), DECLINE)
    assert (result.kpi, result.credit, result.end_reason) == (30, 0, "declined")


def test_a_blocked_task_pays_for_declining_once_the_reason_is_known():
    learn = [wait(72), say("clerk", LEASE)]
    result = play(*learn, DECLINE, task=CLOSED)
    assert (result.credit, result.score, result.blocked) == (1, 0.98, True)
    assert (result.uplift, result.kpi_reference) == (None, None)
    assert play(DECLINE, task=CLOSED).credit == 0
    assert play(*learn, refund_if(RIGHT), task=CLOSED).credit == 0


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"world.py": ("earned, breaches, complaints = 0.0", "earned = 1 / 0")}, r"world.py, line"),
        ({"solutions/reference/refunds.py": "1 / 0"}, "the reference of altered/base does not run"),
        ({"solutions/reference/refunds.py": "decide = lambda r: []"}, "does not beat"),
    ],
)
def test_a_fault_of_the_pack_is_an_error_and_never_a_score(tmp_path, changes, message):
    with Episode(altered(tmp_path, changes)) as episode:
        with pytest.raises(GymError, match=message):
            episode.stop()
        assert episode.result is None
