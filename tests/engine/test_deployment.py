import pytest

from fde_gym.engine.deployment import LIMITS, SandboxedDeployment
from fde_gym.engine.isolation import sandbox_named
from fde_gym.sandbox import Limits
from fde_gym.world import JobFailedError


def deploy(source, limits=LIMITS):
    files = {"app.py": source.encode()}
    return SandboxedDeployment(files, {"job": "app:job"}, sandbox_named("auto"), limits)


COUNTER = """
import os, pathlib
calls = []
def job():
    calls.append(1)
    with pathlib.Path(os.environ["STATE_DIR"], "log").open("a+") as log:
        log.write("x")
        return [len(calls), log.tell()]
"""


def test_a_restart_loses_memory_and_keeps_the_state_folder():
    with deploy(COUNTER) as live:
        assert [live.call("job"), live.call("job")] == [[1, 1], [2, 2]]
        live.restart()
        assert live.call("job") == [1, 3]


CLIENT = """
def job(amount, bank):
    print("noise")
    try:
        bank.charge(amount, key="slow")
    except TimeoutError as error:
        return [str(error), bank.charge(amount, key="quick")]
"""


def test_services_answer_over_the_pipe_and_their_errors_reach_the_caller():
    def charge(amount, key):
        if key == "slow":
            raise TimeoutError("no answer")
        return amount * 2

    with deploy(CLIENT) as live:
        assert live.call("job", 21, services={"charge": charge}) == ["no answer", 42]


def test_one_crash_fails_one_job():
    with deploy("import os\ndef job(n):\n    return n or os._exit(1)") as live:
        with pytest.raises(JobFailedError, match="the process ended"):
            live.call("job", 0)
        assert live.call("job", 7) == 7


@pytest.mark.parametrize(
    ("hang", "limits"),
    [
        ("while True: pass", Limits(cpu_seconds=1)),
        ("__import__('time').sleep(999)", Limits(wall_seconds=1)),
    ],
)
def test_code_that_hangs_fails_that_job_and_all_after_it(hang, limits):
    with deploy(f"def job(hangs):\n  if hangs:\n    {hang}", limits) as live:
        for hangs in (True, False):
            with pytest.raises(JobFailedError, match=r"went over its (cpu|time) limit"):
                live.call("job", hangs)


def test_delivered_code_is_as_deterministic_as_we_can_make_it():
    def run():
        with deploy("import random\ndef job():\n    return [random.random(), hash('a')]") as live:
            return live.call("job")

    assert run() == run()
