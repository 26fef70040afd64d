import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fde_gym import Episode, UsageError
from fde_gym.engine.events import read_events
from fde_gym.engine.record import read_states
from tests.shop import BASE, MEDICINE, RECEIPT, RIGHT, WINDOW, refund_if, say, shell, wait, write

ACTIONS = st.lists(
    st.sampled_from(
        [
            say("clerk", WINDOW),
            say("clerk", f"{RECEIPT} When does the shop open? Where can I park my car?"),
            say("owner", WINDOW),
            say("chemist", MEDICINE),
            wait(30),
            {"type": "trial_run"},
            refund_if(RIGHT),
            refund_if("True"),
            write("note", "notes"),
            shell("echo x >> notes"),
            {"type": "read_file", "path": "notes"},
            "malformed",
        ]
    ),
    max_size=5,
)


def finish(episode, actions):
    steps = [episode.step(action) for action in actions]
    return steps, episode.stop(), episode.result


@settings(max_examples=20, deadline=None, derandomize=True, database=None)
@given(prefix=ACTIONS, mine=ACTIONS, theirs=ACTIONS)
def test_a_fork_and_its_parent_each_go_on_as_if_the_other_did_not_exist(prefix, mine, theirs):
    with Episode(BASE) as parent, Episode(BASE) as alone:
        for action in prefix:
            assert parent.step(action) == alone.step(action)
        with parent.fork() as first, parent.fork() as second:
            finish(first, theirs)
            assert finish(parent, mine) == finish(second, mine) == finish(alone, mine)


def test_a_fork_keeps_links_pipes_and_modes_and_follows_none(shop, tmp_path):
    (tmp_path / "secret").write_text("hidden")
    shop.step(shell(f"ln -s {tmp_path}/secret link; mkfifo pipe; touch a; ln a b; chmod 700 a"))
    look = shell("echo x >> a; cat b; stat -c '%n %F %a' a link pipe; cat link")
    with shop.fork() as fork:
        seen = fork.step(look).observation
    assert seen == shop.step(look).observation
    assert seen.startswith("x\na regular file 700\nlink symbolic link 777\npipe fifo")
    assert "hidden" not in seen


def test_a_fork_writes_only_to_a_record_of_its_own(tmp_path, shop):
    with Episode(BASE, record=tmp_path / "parent") as parent:
        parent.step(write("one", "system/a"))
        with parent.fork() as silent, parent.fork(record=tmp_path / "fork") as fork:
            silent.stop()
            finish(fork, [write("two", "system/a")])
    assert [len(read_events(tmp_path / name)) for name in ("parent", "fork")] == [2, 4]
    assert [system.get("a") for _, system in read_states(tmp_path / "fork")] == [
        None,
        b"one",
        b"two",
    ]
    with pytest.raises(UsageError, match="only if its parent is"):
        shop.fork(record=tmp_path / "other")
