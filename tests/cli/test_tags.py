import json

import pytest

from fde_gym import UsageError
from fde_gym.cli.main import main
from fde_gym.engine.tasks import find_task, select_tasks

FOLD, DOOM = "know-when-to-fold", "doom-loop"


def test_a_blocked_task_adds_folding_to_its_scenarios_tags():
    assert find_task("payment-retries/base").tags == [DOOM]
    assert find_task("payment-retries/under-audit").tags == [DOOM, FOLD]


def test_several_tags_keep_a_task_that_has_any_of_them():
    among = ["corner-shop/base", "corner-shop/closed", "payment-retries/draw"]
    assert select_tasks(among, tags=[FOLD]) == ["corner-shop/closed"]
    assert select_tasks(among, tags=[FOLD, DOOM]) == among[1:]


def test_a_tag_that_leaves_no_task_is_refused():
    with pytest.raises(UsageError, match="none of these tasks is tagged doom-loop"):
        select_tasks(["corner-shop"], tags=[DOOM])


def test_the_table_shows_tags_and_the_json_keeps_its_keys(capsys):
    assert main(["list", "--tag", DOOM]) == 0
    assert f"{DOOM}, {FOLD}" in capsys.readouterr().out
    assert main(["list", "--tag", DOOM, "--json"]) == 0
    rows = json.loads(capsys.readouterr().out)
    assert {row["scenario"] for row in rows} == {"payment-retries"}
    assert list(rows[0]) == ["task", "scenario", "industry", "split", "blocked"]


def test_a_run_plays_only_the_tagged_tasks(capsys, tmp_path):
    run = ["run", "--agent", "noop", "--task", "corner-shop", "--out", str(tmp_path / "run")]
    assert main([*run, "--tag", FOLD, "--dry-run"]) == 0
    assert capsys.readouterr().out.startswith("1 episode to play")


@pytest.mark.parametrize("command", [["list"], ["run", "--agent", "noop", "--out", "unused"]])
def test_an_unknown_tag_is_refused_with_the_known_ones(capsys, command):
    assert main([*command, "--tag", "panic"]) == 2
    assert "no tag 'panic'; use one of plan-then-build, verify-or-die" in capsys.readouterr().err
