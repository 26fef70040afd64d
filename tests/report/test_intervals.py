import random

import pytest

from fde_gym.report.intervals import interval, t_critical


@pytest.mark.parametrize(
    ("degrees", "tabled"),
    [(1, 12.706), (2, 4.303), (3, 3.182), (4, 2.776), (9, 2.262), (30, 2.042), (1000, 1.962)],
)
def test_critical_values_match_the_printed_table(degrees, tabled):
    assert t_critical(degrees) == pytest.approx(tabled, abs=5e-4)


def test_one_task_has_no_interval():
    assert interval({"a/x": 0.5}) is None


def test_with_few_scenarios_the_interval_is_over_tasks():
    # Mean 0.4, deviation 0.2: 4.303 * 0.2 / sqrt(3) = 0.4968.
    bounds = interval({"a/x": 0.2, "a/y": 0.4, "b/x": 0.6})
    assert bounds == pytest.approx((-0.0968, 0.8968), abs=1e-4)


def test_with_five_scenarios_the_interval_is_over_scenarios():
    # Scenario means 0.1 to 0.5, deviation sqrt(0.025): 2.776 * sqrt(0.025 / 5) = 0.1963.
    means = {f"s{n}/{v}": n / 10 + d for n in range(1, 6) for v, d in (("x", -0.1), ("y", 0.1))}
    assert interval(means) == pytest.approx((0.1037, 0.4963), abs=1e-4)


def test_scenarios_of_unequal_size_keep_the_interval_around_the_mean_over_tasks():
    # Mean 1/3. Summed residuals 4/3 and four of -1/3: sqrt(5/4 * 20/9) / 6 * 2.776 = 0.7712.
    means = {"a/x": 1, "a/y": 1, "b/x": 0, "c/x": 0, "d/x": 0, "e/x": 0}
    assert interval(means) == pytest.approx((-0.4379, 1.1046), abs=1e-4)


def test_intervals_cover_the_true_mean_about_95_times_in_100():
    draw = random.Random(0).gauss
    covered = 0
    for _ in range(2000):
        scenarios = [draw(0.5, 0.2) for _ in range(6)]
        means = {f"{s}/{v}": draw(m, 0.05) for s, m in enumerate(scenarios) for v in range(4)}
        low, high = interval(means)
        covered += low <= 0.5 <= high
    assert 0.935 <= covered / 2000 <= 0.965
