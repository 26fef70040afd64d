import numpy as np
import pytest

from examples.learn_to_ask import choose, main, play
from fde_gym.engine.tasks import find_task
from tests.shop import BASE

WINDOW, MEDICINE, RECEIPT, PARKING = 0, 1, 2, 6


def test_the_gradient_of_a_choice_is_that_of_its_softmax_turns():
    # One topic and stopping are even. After the topic, stopping is certain and adds nothing.
    rng = np.random.default_rng(0)
    seen = {(tuple(a), tuple(g)) for a, g in (choose(np.zeros(2), rng) for _ in range(20))}
    assert seen == {((), (-0.5, 0.5)), ((0,), (0.5, -0.5))}


def test_a_memoised_credit_gives_the_return_of_a_whole_episode():
    task, credits = find_task(BASE), {}
    play(task, [WINDOW, MEDICINE, RECEIPT], 1, credits)
    longer = [RECEIPT, PARKING, MEDICINE, WINDOW]
    assert play(task, longer, 3, credits) == pytest.approx(play(task, longer, 3))
    assert list(credits.values()) == [pytest.approx(1)]


def test_the_learner_beats_random_asking_and_asks_less_at_higher_prices(tmp_path, capsys):
    plot = tmp_path / "curve.png"
    small = "--scenario corner-shop --pool 1 --updates 12 --unseen 2 --cost-scale 1 200"
    cheap, dear = main([*small.split(), "--plot", str(plot)])
    for curve in (cheap, dear):
        returns = np.mean(curve.returns, axis=0)
        assert returns[-1] > returns[0]
    assert np.mean(dear.questions, axis=0)[-1] < np.mean(cheap.questions, axis=0)[-1]
    assert plot.read_bytes().startswith(b"\x89PNG")
    assert "The coding is scripted" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--pool 0", "--pool must be 1 or more"),
        ("--cost-scale -1", "cost_scale is -1"),
        ("--scenario nowhere", "nowhere"),
        ("--plot no/such/folder.png", "a folder that exists"),
    ],
)
def test_a_bad_argument_is_named_before_any_training(arguments, cause, capsys):
    with pytest.raises(SystemExit):
        main(arguments.split())
    assert cause in capsys.readouterr().err
