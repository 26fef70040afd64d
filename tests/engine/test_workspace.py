import pytest

import fde_gym
from fde_gym.sandbox import Limits
from tests.shop import RIGHT, SHOP, SUBMIT, play, refund_if, shell, write


def read(path, **lines):
    return {"type": "read_file", "path": path, **lines}


def edit(old, new, path="a"):
    return {"type": "edit_file", "path": path, "old": old, "new": new}


def test_files_are_shared_between_file_actions_and_the_shell(shop):
    shop.step(write("one\r\ntwo é\nthree\n", "notes/deep/a"))
    shop.step(edit("two", "2", "/workspace/notes/deep/a"))
    assert shop.step(shell("cat notes/deep/a")).observation == "one\r\n2 é\nthree\n"
    assert shop.step(read("notes/deep/a", offset=1, limit=1)).observation == "2 é\n"


def test_an_edit_must_match_once_or_changes_nothing(shop):
    shop.step(write("x x", "a"))
    assert "occurs 2 times" in shop.step(edit("x", "y")).observation
    assert "occurs 0 times" in shop.step(edit("z", "y")).observation
    assert shop.step(read("a")).observation == "x x"


@pytest.mark.parametrize(
    ("path", "cause"),
    [
        ("../outside", "not in the workspace"),
        ("/etc/passwd", "not in the workspace"),
        ("a\0b", "not in the workspace"),
        ("system", "it is a folder"),
        (".", "it is a folder"),
        ("README.md/x", "not a folder"),
        ("n" * 300, "too long"),
    ],
)
def test_a_bad_path_is_refused_with_the_cause(shop, path, cause):
    assert cause in shop.step(read(path)).observation
    assert cause in shop.step(write("x", path)).observation


def test_file_actions_follow_no_link_and_open_no_pipe(shop, tmp_path):
    secret = tmp_path / "secret"
    secret.write_text("hidden")
    shop.step(shell(f"ln -s {secret} link; ln -s {tmp_path} folder; mkfifo pipe"))
    for path in ("link", "folder/secret", "pipe"):
        for action in (read(path), write("x", path), edit("hidden", "x", path)):
            assert shop.step(action).observation.startswith(f"Cannot use {path}")
    assert secret.read_text() == "hidden"


def test_a_link_in_the_delivery_does_not_go_live():
    beliefs = '{"window": "short", "medicine": "pills", "receipt": "paper"}'
    link = shell(f"ln -sf {SHOP}/solutions/reference/refunds.py system/; mkfifo system/pipe")
    assert play(write(beliefs, "system/beliefs.json"), link).kpi == 0


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("truncate -s 21M system/big", "more than 20 MiB"),
        ("cd system; touch $(seq 2001)", "more than 2,000 files"),
        ("mkdir -p system/$(printf 'a/%.0s' $(seq 60))", "too long"),
    ],
)
def test_an_oversized_delivery_is_refused_and_fails_if_it_is_left(shop, command, cause):
    shop.step(refund_if(RIGHT))
    shop.step(shell(command))
    step = shop.step(SUBMIT)
    assert cause in step.observation
    assert not step.done
    shop.stop()
    assert (shop.result.kpi, shop.result.credit) == (0, 0)


def test_the_shell_finds_no_package_pack_or_history(shop):
    looked = shop.step(
        shell(
            f"python -c 'import fde_gym' 2>&1 | tail -1; ls -a; env; "
            f"cat {SHOP}/scenario.yaml {fde_gym.__file__}"
        )
    ).observation
    assert "No module named 'fde_gym'" in looked
    for hidden in ("canary", "import gymnasium", ".git", "FDE_GYM"):
        assert hidden not in looked


def test_a_command_that_never_ends_times_out(shop, monkeypatch):
    monkeypatch.setattr("fde_gym.engine.site.SHELL_LIMITS", Limits(wall_seconds=1))
    step = shop.step(shell("sleep 999 & while :; do :; done"))
    assert "timed out after 1 seconds" in step.observation
    assert shop.step(shell("exit 3")).observation == "[exit status 3]"
