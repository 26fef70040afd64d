"""The real command on Ray, always in a network namespace that has loopback alone.

Run as a script, this file is the inside of that namespace.
"""

import json
import os
import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

import pytest

from fde_gym.cli.main import main
from fde_gym.runs.plan import Plan
from fde_gym.runs.ray_shipment import shipment
from fde_gym.runs.ray_worker import RayWorker
from fde_gym.stakeholders.encoder import load_encoder, locate_model

BWRAP = ["bwrap", "--dev-bind", "/", "/", "--unshare-net", "--die-with-parent"]
OWN_PROCESSES = ["--unshare-pid", "--proc", "/proc"]
SHOP = Path(__file__).parents[1] / "packs" / "corner_shop"
RUN = ["run", "--task", "corner-shop/base"]

AGENTS = """
import json, os, signal
from pathlib import Path

def asks(seat):
    from words import QUESTION
    seat.step({"type": "shell", "command": QUESTION})

def _die(seat, name, times):
    seat.step({"type": "wait", "hours": 1})
    with open(Path(os.environ["NOTES"], name), "a") as notes:
        notes.write(os.environ["HOME"] + "\\n")
        notes.flush()
        if len(Path(notes.name).read_text().splitlines()) <= times:
            os.kill(os.getpid(), signal.SIGKILL)

def dies_once(seat):
    _die(seat, "once", 1)

def dies_always(seat):
    import ray
    lines = Path(f"/proc/{os.getppid()}/environ").read_text().split("\\0")
    given = dict(line.partition("=")[::2] for line in lines)
    config = Path(given["HOME"], "ray_bootstrap_config.yaml").read_text()
    switches = given["RAY_USAGE_STATS_ENABLED"], given["RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER"]
    seen = [given["HOME"], config, *switches, ray.util.get_node_ip_address()]
    Path(os.environ["NOTES"], "ray.json").write_text(json.dumps(seen))
    _die(seat, "always", 99)
"""

HEAD = """
import sys
from fde_gym.runs.ray_cluster import started
with started(2):
    import ray
    print("head", ray.get_runtime_context().gcs_address, flush=True)
    sys.stdin.read()
"""


@pytest.fixture
def home(tmp_path, monkeypatch):
    """A user's working folder, with an agent and a pack."""
    folder = tmp_path / "user"
    shutil.copytree(SHOP, folder / "packs" / "corner_shop")
    (folder / "mine.py").write_text(AGENTS)
    (folder / "words.py").write_text("QUESTION = 'ls'")
    monkeypatch.chdir(folder)
    monkeypatch.setenv("FDE_GYM_SCENARIOS", str(folder / "packs"))
    monkeypatch.setenv("NOTES", str(tmp_path))
    monkeypatch.setattr(sys, "path", list(sys.path))
    yield folder
    for name in ("mine", "words", "team", "team.agent"):
        sys.modules.pop(name, None)


@pytest.fixture
def offline():
    if find_spec("ray") is None:
        pytest.skip("Ray is not installed")
    wrap = [*BWRAP, *OWN_PROCESSES]
    if not shutil.which("bwrap") or subprocess.run([*wrap, "true"], check=False).returncode:
        pytest.skip("Ray is run only in a network namespace, which needs a working bwrap")
    load_encoder()  # It cannot be downloaded from inside.

    def run(where, *commands):
        inside = [*wrap, sys.executable, __file__, where, json.dumps(commands)]
        done = subprocess.run(inside, capture_output=True, text=True, timeout=300, check=False)
        assert done.returncode == 0, done.stderr
        return json.loads(done.stdout)

    return run


def rows(folder):
    found = map(json.loads, (folder / "results.jsonl").read_text().splitlines())
    return sorted(({**row, "seconds": 0} for row in found), key=lambda row: row["episode_id"])


def test_a_killed_worker_changes_no_result_and_ray_leaves_nothing(home, offline, tmp_path):
    flags = [*RUN, "--agent", "engineer", "--agent", "mine:dies_once"]
    flags += ["--workers", "1", "--concurrency", "2"]
    on_ray = [*flags, "--agent", "mine:dies_always", "--executor", "ray", "--out", "ray"]
    seen = offline("here", on_ray)
    ((status, output),) = seen["commands"]
    assert status == 1 and "2 episodes graded, 1 error" in output, output
    assert seen["left"] == []
    # The first of its three attempts may be lost to another's death before it makes a note.
    homes = (tmp_path / "always").read_text().splitlines()
    assert len(homes) in (2, 3) and set(homes) == {os.environ["HOME"]}
    assert len((tmp_path / "once").read_text().splitlines()) >= 2
    ray_home, config, *switches = json.loads((tmp_path / "ray.json").read_text())
    assert (config, switches) == ("provider: {type: local}\n", ["0", "0", "127.0.0.1"])
    assert not Path(ray_home).exists()

    assert main([*flags, "--out", "local"]) == 0
    assert [row for row in rows(home / "ray") if not row["error"]] == rows(home / "local")
    errors = [row["error"] for row in rows(home / "ray") if row["error"]]
    assert errors == ["the Ray worker died in all 3 attempts"]


def test_a_cluster_that_cannot_see_the_users_files_resumes_a_local_run(home, offline):
    flags = [*RUN, "--agent", "engineer", "--agent", "mine:asks"]
    assert main([*flags, "--workers", "1", "--out", "ray"]) == 0
    flags += ["--seeds", "2"]
    on_ray = [*flags, "--executor", "ray", "--out", "ray", "--ray-address"]
    (refused, why), (status, output) = offline(
        "cluster", [*on_ray, "127.0.0.1:9"], [*on_ray, "{head}"]
    )["commands"]
    assert refused == 1 and "cannot join the Ray cluster at 127.0.0.1:9" in why
    assert status == 0 and "2 episodes graded, 0 errors, 2 already done" in output, output
    assert "worker died" not in output
    assert main([*flags, "--workers", "1", "--out", "local"]) == 0
    assert rows(home / "ray") == rows(home / "local")


def test_only_the_agents_code_and_the_users_packs_are_shipped(home):
    for path in ("team/prompt.txt", "team/.env", ".env", "notes.txt", "other/unused.py"):
        (home / path).parent.mkdir(exist_ok=True)
        (home / path).write_text("")
    (home / "team" / "agent.py").write_text("def play(seat): pass")
    files = shipment(Plan.of(["team.agent:play"], ["corner-shop/base"], ["L3"]).header)
    code = {path.removeprefix("code/") for path in files if path.startswith("code/")}
    assert code == {"mine.py", "words.py", "team/agent.py", "team/prompt.txt"}
    assert files["packs/corner_shop/world.py"] == (SHOP / "world.py").read_bytes()
    assert shipment(Plan.of(["noop"], ["freight-audit/*"], ["L3"]).header) == {}


def test_a_worker_refuses_another_version_or_pack(tmp_path, monkeypatch):
    monkeypatch.setattr("fde_gym.__version__", "1.0")
    monkeypatch.setattr("tempfile.tempdir", None)
    assert "has fde-gym 1.0 and this run has 2.0" in RayWorker().prepare("2.0", {})
    for name, cause in (("corner-shop", "not h1; install the same"), ("gone", "no scenario")):
        assert cause in RayWorker().prepare("1.0", {name: "h1"}, parent=str(tmp_path))


@pytest.mark.parametrize(
    ("flags", "installed", "cause"),
    [
        ("--executor ray", None, "pip install '.[ray]'"),
        ("--executor dask", True, "use one of local, ray"),
        ("--ray-address auto", True, "needs --executor ray"),
        ("--executor ray --ray-address nowhere", True, "give the head's HOST:PORT"),
        ("--executor ray --workers 0", True, "--workers is 0"),
    ],
)
def test_a_mistake_is_one_line(flags, installed, cause, tmp_path, monkeypatch, capsys):
    monkeypatch.setattr("fde_gym.runs.ray_cluster.find_spec", lambda name: installed)
    run = [*RUN, "--agent", "noop", "--dry-run", "--out", str(tmp_path / "run")]
    assert main([*run, *flags.split()]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line


def _play(commands, head="", **variables):
    for flags in commands:
        command = [sys.executable, "-m", "fde_gym", *(each.format(head=head) for each in flags)]
        env = os.environ | variables
        done = subprocess.run(command, env=env, capture_output=True, text=True, check=False)
        yield done.returncode, done.stdout + done.stderr


def _here(commands):
    played = list(_play(commands))
    others = [each for each in Path("/proc").glob("[0-9]*") if int(each.name) > os.getpid()]
    left = [(each / "cmdline").read_text() for each in others]
    return {"commands": played, "left": list(filter(None, left))}  # A zombie has no command line.


def _cluster(commands):
    """To the head and its workers, the working folder is empty."""
    blind = [*BWRAP[:4], "--tmpfs", os.getcwd(), "--chdir", "/", "--unsetenv", "FDE_GYM_SCENARIOS"]
    os.environ["FDE_GYM_MODEL_DIR"] = str(locate_model())  # Both sides have another HOME.
    os.environ |= {"RAY_AUTH_MODE": "token", "RAY_AUTH_TOKEN": "dummy"}
    command = [*blind, sys.executable, "-c", HEAD]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as ray:
        head = next(line.split()[1] for line in ray.stdout if line.startswith("head "))
        home = Path(os.environ["NOTES"])
        (home / "ray_bootstrap_config.yaml").write_text("provider: {type: local}")
        local = {"HOME": str(home), "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0"}
        return {"commands": list(_play(commands, head, **local))}


if __name__ == "__main__":
    print(json.dumps({"here": _here, "cluster": _cluster}[sys.argv[1]](json.loads(sys.argv[2]))))
