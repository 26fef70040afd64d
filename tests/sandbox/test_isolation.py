import os
import socket
import subprocess
import sys
import sysconfig
import tempfile
from pathlib import Path

import pytest

import fde_gym.sandbox
from fde_gym.sandbox import Completed, Job, open_sandbox, run, run_shell


@pytest.fixture
def outside(tmp_path):
    path = tmp_path / "other-episode"
    path.write_text("private")
    path.chmod(0o644)
    return path


def test_a_file_outside_cannot_be_read_even_through_a_link(shell, outside):
    routes = f"{outside} ../{outside.name} soft hard /proc/{os.getpid()}/root{outside}"
    done = shell(f"ln -s {outside} soft; ln {outside} hard; cat {routes}; echo tried")
    assert "private" not in done.output
    assert done.output.endswith("tried\n")


def test_a_file_outside_cannot_be_changed(shell, outside):
    truncate = f"python -c 'import os; os.truncate(\"{outside}\", 0)'"
    done = shell(f"echo x >> {outside}; {truncate}; chmod 0 {outside}; rm -f {outside}; echo tried")
    assert done.output.endswith("tried\n")
    assert (outside.read_text(), outside.stat().st_mode & 0o777) == ("private", 0o644)


def test_the_product_cannot_be_read_or_listed(shell):
    source = Path(fde_gym.sandbox.__file__)
    assert shell(f"cat {source}").exit_code == 1
    assert shell(f"ls {source.parent}").exit_code == 2


def test_no_installed_package_can_be_found(shell):
    base = sysconfig.get_path("purelib", vars={"base": sys.base_prefix})
    places = f"{base} {sysconfig.get_path('purelib')} /usr/lib/python3/dist-packages"
    assert shell(f"find {places} -mindepth 1 2>/dev/null").output == ""
    for package in ("pip", "pytest", "fde_gym"):
        assert "ModuleNotFoundError" in shell(f"python -c 'import {package}'").output


def test_a_hidden_path_is_unreadable_inside_a_visible_folder(sandbox, folder):
    library = Path(sysconfig.get_path("stdlib")).resolve()
    hiding = open_sandbox(sandbox.name, hidden=[library / "wsgiref", library / "this.py"])
    for command in (f"cat {library}/wsgiref/util.py", f"cat {library}/this.py"):
        assert run_shell(sandbox, command, folder).exit_code == 0
        assert run_shell(hiding, command, folder).exit_code == 1
    assert run_shell(hiding, "python -c 'import json'", folder).exit_code == 0


def test_another_process_shows_no_variables_and_takes_no_signal(shell):
    with subprocess.Popen(["cat"], stdin=subprocess.PIPE, env={"SECRET": "private"}) as other:
        done = shell(f"cat /proc/{other.pid}/environ; kill -0 {other.pid}")
    assert "private" not in done.output
    assert done.exit_code == 1


def test_the_parents_descriptors_are_not_inherited(sandbox, folder, outside):
    code = "import os; print([n for n in range(3, 1024) if os.path.exists(f'/dev/fd/{n}')])"
    with outside.open() as file:
        os.set_inheritable(file.fileno(), True)
        assert run(sandbox, Job(["python", "-c", code], folder)).output == "[]\n"


@pytest.mark.parametrize("kind", ["tcp", "udp", "unix", "abstract"])
def test_no_server_can_be_reached(sandbox, folder, kind):
    family = socket.AF_INET if kind in ("tcp", "udp") else socket.AF_UNIX
    style = socket.SOCK_DGRAM if kind == "udp" else socket.SOCK_STREAM
    with tempfile.TemporaryDirectory() as short, socket.socket(family, style) as server:
        server.bind({"unix": f"{short}/s", "abstract": f"\0{short}"}.get(kind, ("127.0.0.1", 0)))
        server.setblocking(False)
        if style == socket.SOCK_STREAM:
            server.listen()
        receive = (lambda: server.recv(1)) if kind == "udp" else lambda: server.accept()[0].close()
        code = (
            f"import socket; client = socket.socket({family:d}, {style:d});"
            f"client.connect({server.getsockname()!r}); client.send(b'x')"
        )
        run(sandbox, Job(["python", "-c", code], folder))
        with pytest.raises(BlockingIOError):
            receive()
        run(open_sandbox("none"), Job(["python", "-c", code], folder))
        receive()  # The same code does get through without isolation.


def test_root_has_no_capabilities(shell, folder):
    (folder / "locked").write_text("private")
    (folder / "locked").chmod(0)
    assert shell("cat locked").exit_code == 1


def test_no_new_namespace_can_be_made(shell):
    assert "not permitted" in shell("unshare --user true").output


@pytest.mark.parametrize("sandbox", ["bwrap"], indirect=True)
def test_all_but_the_workspace_and_scratch_is_mounted_read_only(shell):
    done = shell("cat /proc/self/mountinfo")
    mounts = [line.split() for line in done.output.splitlines()]
    writable = {fields[4] for fields in mounts if fields[5].startswith("rw")}
    if os.geteuid() != 0:  # Only their owner could harm the devices.
        writable -= {"/dev/null", "/dev/zero", "/dev/random", "/dev/urandom"}
    assert writable == {"/workspace", "/tmp", "/dev/shm"}
    assert shell("pwd") == Completed(0, "/workspace\n", None)
