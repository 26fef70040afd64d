import pytest

from fde_gym.graders import score


@pytest.mark.parametrize(
    ("kpi", "noop", "reference", "expected"),
    [(150, 100, 300, 0.25), (70, 100, 60, 0.75), (400, 100, 300, 1.5), (120, 100, 60, -0.5)],
)
def test_uplift_runs_either_way_and_is_not_clipped(kpi, noop, reference, expected):
    assert score.uplift(kpi, noop, reference) == expected


def test_no_change_to_a_cost_is_plain_zero():
    assert str(score.uplift(100, 100, 60)) == "0.0"


@pytest.mark.parametrize(
    ("uplift", "root_cause", "incident", "expected"),
    [
        (0.6, True, False, 0.6),
        (1.4, True, False, 1.0),
        (-0.3, True, False, 0.0),
        (0.6, False, False, 0.2),
        (0.1, False, False, 0.1),
        (1.0, True, True, 0.0),
    ],
)
def test_credit_is_clipped_capped_and_forfeited(uplift, root_cause, incident, expected):
    assert score.credit(uplift, addresses_root_cause=root_cause, incident=incident) == expected


def test_a_breach_that_the_untouched_system_shares_is_no_incident():
    assert score.incidents(["a", "b", "b", "c"], {"a"}) == ["b", "c"]


def test_solved_begins_at_exactly_eight_tenths():
    assert score.solved(0.85, 0.05, incident=False)
    assert not score.solved(0.85, 0.051, incident=False)
    assert not score.solved(1.0, 0.0, incident=True)
