import pytest

from fde_gym.engine.errors import UsageError
from fde_gym.runs.replace import replacing
from fde_gym.runs.store import Run
from tests.runs.made_up import row, write_run


def play(folder, score, episode="one"):
    with replacing(folder) as fresh:
        record = write_run(fresh, [row(score)]).episode_folder(episode)
        record.mkdir()
        (record / "events.jsonl").write_text(str(score))


def scores(folder):
    return [row.result.score for row in Run.open(folder).rows()]


def test_a_second_run_replaces_the_first_and_keeps_a_users_files(tmp_path):
    play(tmp_path, 0.1, "one")
    notes = [tmp_path / "notes.txt", tmp_path / "episodes/one/notes.txt"]
    for note in notes:
        note.write_text("mine")
    play(tmp_path, 0.2, "two")
    play(tmp_path, 0.3, "three")
    assert scores(tmp_path) == [0.3]
    assert [note.read_text() for note in notes] == ["mine", "mine"]
    left = {str(path.relative_to(tmp_path)) for path in (tmp_path / "episodes").rglob("*")}
    assert left == {
        "episodes/one",
        "episodes/one/notes.txt",
        "episodes/three",
        "episodes/three/events.jsonl",
    }


def test_a_run_that_the_demo_did_not_write_is_refused(tmp_path):
    write_run(tmp_path, [row(0.9)])
    with pytest.raises(UsageError, match="not as the demo wrote it"):
        play(tmp_path, 0.1)
    assert scores(tmp_path) == [0.9]


def test_a_file_that_a_user_changed_is_not_written_over(tmp_path):
    play(tmp_path, 0.1)
    (tmp_path / "episodes/one/events.jsonl").write_text("annotated")
    with pytest.raises(UsageError, match=r"events\.jsonl is not as the demo wrote it"):
        play(tmp_path, 0.2)
    assert (tmp_path / "episodes/one/events.jsonl").read_text() == "annotated"


def test_an_interrupted_run_leaves_the_last_one_whole(tmp_path):
    play(tmp_path, 0.1)
    before = set(tmp_path.rglob("*"))
    with pytest.raises(KeyboardInterrupt), replacing(tmp_path) as fresh:
        write_run(fresh, [row(0.2)])
        raise KeyboardInterrupt
    assert set(tmp_path.rglob("*")) == before
    assert scores(tmp_path) == [0.1]
