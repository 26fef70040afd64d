import json

import pytest

from fde_gym.cli.main import main
from fde_gym.graders.twins import is_hard, pair_rate, single_rate
from tests.shop import BASE


def test_a_pair_has_no_partial_credit():
    pairs = [(True, True), (True, False), (False, True), (False, False)]
    assert (pair_rate(pairs), single_rate(pairs)) == (0.25, 0.5)


@pytest.mark.parametrize(
    ("failures", "attempts", "hard"), [(2, 5, 1), (1, 5, 0), (1, 1, 0), (3, 10, 0), (4, 10, 1)]
)
def test_a_hard_pair_fails_two_in_five(failures, attempts, hard):
    assert is_hard(failures, attempts) == hard


def summary_of(folder, *flags):
    assert main(["run", "--out", str(folder), "--workers", "1", *flags]) == 0
    assert main(["report", str(folder)]) == 0
    return json.loads((folder / "report/summary.json").read_text())


def test_each_task_is_played_and_judged_beside_its_twins(tmp_path):
    flags = ["--agent", "engineer", "--agent", "asker-3", "--agent", "noop", "--repeats", "2"]
    summary = summary_of(tmp_path, *flags, "--task", BASE, "--twins")
    rates = {
        (r["agent"], r["facts"]): (r["pairs"], r["pair_rate"], r["single_rate"])
        for r in summary["twins"]
    }
    assert rates["engineer", "all"] == (8, 1, 1)
    # It never hears of the lease, so it delivers where it should have declined.
    assert rates["asker-3", "all"] == (8, 0.75, 0.875)
    assert rates["asker-3", "rulebook"] == (4, 0.5, 0.75)
    assert rates["asker-3", "time"] == (2, 1, 1)
    assert rates["noop", "private"][1] == 0
    hard = [pair["twin"] for pair in summary["hard_pairs"] if pair["agent"] != "noop"]
    assert hard == [f"{BASE}~lease"]
    assert 'id="twins"' in (tmp_path / "report/index.html").read_text()


def test_a_blocked_task_is_shown_beside_its_twin(tmp_path):
    flags = ["--agent", "engineer", "--agent", "asker-3", "--task", "corner-shop/closed"]
    alone = summary_of(tmp_path / "alone", *flags)["blocked"][0]
    assert (alone["credit"], alone["twins"], alone["both"]) == (1, [], None)
    rows = summary_of(tmp_path / "both", *flags, "--task", BASE)["blocked"]
    shown = [(row["credit"], row["twins"], row["twin_credit"], row["both"]) for row in rows]
    assert shown == [(1, [BASE], 1, 1), (0, [BASE], 1, 0)]
