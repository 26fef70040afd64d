from fde_gym.runs.plan import Plan

OPEN = {"sandbox": "none"}


def test_episodes_go_in_order_of_repeat_task_level_and_agent():
    tasks = ["corner-shop/base", "corner-shop/strict"]
    plan = Plan.of(["noop", "x=literal"], tasks, ["L3", "L0"], repeats=2, options=OPEN)
    order = [f"{c.repeat} {c.task.split('/')[1]} {c.level} {c.agent}" for c in plan]
    assert len(plan) == len(order) == 16
    assert order[:5] == [
        "0 base L0 noop",
        "0 base L0 x",
        "0 base L3 noop",
        "0 base L3 x",
        "0 strict L0 noop",
    ]
    assert order[8] == "1 base L0 noop"


def test_repeats_share_their_seed():
    plan = Plan.of(["noop"], ["corner-shop/base"], seeds=2, repeats=2, options=OPEN)
    assert [(cell.repeat, cell.seed) for cell in plan] == [(0, 0), (0, 1), (1, 0), (1, 1)]


def test_a_task_or_level_named_twice_is_played_once():
    plan = Plan.of(["noop"], ["corner-shop/b*", "corner-shop/base"], ["L3", "L3"], options=OPEN)
    assert [(cell.task, cell.level) for cell in plan] == [("corner-shop/base", "L3")]
