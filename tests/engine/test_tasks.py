import pytest

from fde_gym import UsageError, list_tasks
from fde_gym.engine.tasks import find_task, select_tasks
from fde_gym.world import Streams
from tests.shop import BASE

SHOP_TASKS = [BASE, "corner-shop/strict", "corner-shop/closed"]


def test_tasks_are_listed_by_split():
    assert set(SHOP_TASKS) <= set(list_tasks("train"))
    assert not set(SHOP_TASKS) & set(list_tasks("test"))
    with pytest.raises(UsageError, match="use one of train, test"):
        list_tasks("dev")


def test_patterns_select_named_tasks_draws_and_twins():
    assert select_tasks(["corner-*", BASE]) == select_tasks(["corner-shop"]) == SHOP_TASKS
    assert select_tasks(["corner-*/draw", f"{BASE}~lease"]) == ["corner-shop/draw", f"{BASE}~lease"]
    with pytest.raises(UsageError, match="no task matches 'shop-"):
        select_tasks(["shop-*"])
    with pytest.raises(UsageError, match="none of these tasks is in the test split"):
        select_tasks([BASE], "test")


def test_a_twin_differs_in_one_fact_and_shares_its_data():
    task, other = find_task(BASE), find_task(f"{BASE}~window")
    assert other.facts == {**task.facts, "window": "long"} == find_task(f"{BASE}~window=long").facts
    assert other.workspace() == task.workspace()
    assert find_task("corner-shop/strict~window").facts["window"] == "short"
    with pytest.raises(UsageError, match="no value 'wide'; use one of short, long"):
        find_task(f"{BASE}~window=wide")


def test_a_draw_is_never_a_named_variant_and_is_seldom_blocked():
    draws = [find_task("corner-shop/draw", seed) for seed in range(40)]
    named = [find_task(id).facts for id in SHOP_TASKS]
    assert not any(task.facts in named for task in draws)
    assert len({tuple(task.facts.values()) for task in draws if not task.blocked}) == 8 - 2
    assert sum(task.blocked for task in draws) <= 4
    assert find_task("corner-shop/draw", 7).facts == draws[7].facts


def test_neighbouring_seeds_and_phases_share_no_numbers():
    def numbers(seed, phase):
        stream = Streams("s", seed, phase)("x")
        return {stream.random() for _ in range(100)}

    assert len(numbers(0, "live") | numbers(1, "live") | numbers(0, "history")) == 300
