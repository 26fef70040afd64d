import os

from fde_gym.sandbox import folder_bytes, remove_tree


def test_files_are_summed_even_in_a_locked_folder(folder):
    (folder / "a").write_bytes(b"123")
    (folder / "locked").mkdir()
    (folder / "locked/b").write_bytes(b"1234")
    (folder / "locked").chmod(0)
    assert folder_bytes(folder) == 7


def test_links_and_pipes_are_removed_and_never_followed(folder, tmp_path):
    outside = tmp_path / "outside"
    outside.mkdir()
    (outside / "kept").write_text("kept")
    (folder / "link").symlink_to(outside)
    (tmp_path / "top").symlink_to(outside)
    os.mkfifo(folder / "pipe")
    assert folder_bytes(folder) == 0
    remove_tree(folder)
    remove_tree(tmp_path / "top")
    assert sorted(path.name for path in tmp_path.rglob("*")) == ["kept", "outside"]


def test_a_locked_tree_deeper_than_any_path_is_measured_and_removed(folder):
    here = os.open(folder, os.O_RDONLY)
    for _ in range(1500):
        os.mkdir("deeper", dir_fd=here)
        below = os.open("deeper", os.O_RDONLY, dir_fd=here)
        os.fchmod(here, 0)
        os.close(here)
        here = below
    file = os.open("leaf", os.O_WRONLY | os.O_CREAT, dir_fd=here)
    os.write(file, b"12345")
    os.close(file)
    os.close(here)
    assert folder_bytes(folder) == 5
    remove_tree(folder)
    assert not folder.exists()


def test_a_missing_folder_is_empty_and_already_removed(tmp_path):
    remove_tree(tmp_path / "gone")
    assert folder_bytes(tmp_path / "gone") == 0
