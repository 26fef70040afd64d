"""Every hog here is bounded, so a limit that failed to bite would not harm the machine."""

from concurrent.futures import ThreadPoolExecutor
from subprocess import DEVNULL, PIPE

import pytest

from fde_gym.sandbox import Completed, Job, Limits, folder_bytes

MIB = 2**20


def python(code):
    return f'python -c "import os, threading, time; {code}; time.sleep(20)"'


def test_the_clock_ends_a_job_while_its_caller_is_blocked_reading(any_sandbox, folder):
    job = Job(["sleep", "20"], folder, Limits(wall_seconds=0.1))
    process = any_sandbox.start(job, stdin=DEVNULL, stdout=PIPE, stderr=DEVNULL)
    assert (process.stdout.read(), process.overrun()) == (b"", "time")
    process.close()


def test_an_endless_flood_meets_the_clock(shell):
    assert shell("yes", wall_seconds=0.2).overrun == "time"


def test_a_job_that_closes_its_output_still_meets_the_clock(shell):
    assert shell("exec >&- 2>&-; sleep 20", wall_seconds=0.2).overrun == "time"


@pytest.mark.parametrize(
    "command", ["while :; do :; done", "while :; do (for i in {1..5000}; do :; done); done"]
)
def test_cpu_time_is_summed_over_all_processes(shell, command):
    assert shell(command, cpu_seconds=0.15, wall_seconds=20).overrun == "cpu"


def test_sleeping_costs_no_cpu_time(shell):
    assert shell("sleep 0.3", cpu_seconds=0.2) == Completed(0, "", None)


@pytest.mark.parametrize(
    "code", ["x = b'x' * (80 << 20)", "os.fork(); os.fork(); x = b'x' * (20 << 20)"]
)
def test_memory_is_summed_over_all_processes(shell, code):
    assert shell(python(code), memory_bytes=64 * MIB).overrun == "memory"


def test_memory_shared_by_forks_counts_once(shell):
    code = "x = b'x' * (30 << 20); os.fork(); os.fork(); time.sleep(0.2); os._exit(0)"
    assert shell(python(code), memory_bytes=64 * MIB) == Completed(0, "", None)


def test_one_huge_allocation_is_refused_outright(shell):
    done = shell(python("x = bytes(300 << 20)"), memory_bytes=64 * MIB, processes=4)
    assert "MemoryError" in done.output


@pytest.mark.parametrize(("children", "overrun"), [(7, None), (8, "processes")])
def test_processes_are_limited_at_their_bound(shell, children, overrun):
    command = f"for i in {{1..{children}}}; do sleep 0.4 & done; wait"
    assert shell(command, processes=8).overrun == overrun


def test_threads_count_as_processes(shell):
    code = "[threading.Thread(target=time.sleep, args=[20]).start() for _ in range(10)]"
    assert shell(python(code), processes=8).overrun == "processes"


def test_a_growing_tree_is_stopped_and_harms_no_other_job(shell, sleepers):
    grow = f"f() {{ (($1)) && {{ f $(($1 - 1)) & f $(($1 - 1)) & }}; {sleepers.command}; }}; f 5"
    with ThreadPoolExecutor() as pool:
        other = pool.submit(shell, "sleep 0.3; /bin/echo fine")
        assert shell(grow, processes=16).overrun == "processes"
    assert (other.result(), sleepers.alive()) == (Completed(0, "fine\n", None), [])


@pytest.mark.parametrize(("size", "overrun"), [(MIB, None), (MIB + 1, "disk")])
def test_the_folder_is_limited_at_its_bound(shell, size, overrun):
    assert shell(f"head -c {size} /dev/zero > a", disk_bytes=MIB).overrun == overrun


def test_one_file_stops_growing_at_the_limit(shell, folder):
    assert shell("head -c 20M /dev/zero > a", disk_bytes=MIB).overrun == "disk"
    assert folder_bytes(folder) <= MIB + 1


@pytest.mark.parametrize(
    "command",
    [
        "for i in 1 2 3; do head -c 500K /dev/zero > $i; done",
        "for i in 1 2 3; do head -c 500K /dev/zero > $TMPDIR/$i; done",
        "head -c 700K /dev/zero | tee a > $TMPDIR/b",
        "exec 5>a 6>b; rm a b; head -c 700K /dev/zero >&5; head -c 700K /dev/zero >&6",
        "mkdir d; exec 5>d/a 6>d/b; chmod 0 d; truncate -s 700K /dev/fd/5 /dev/fd/6",
        "touch {1..300}",
    ],
)
def test_disk_is_counted_wherever_it_is_kept(shell, command):
    assert shell(f"{command}; sleep 20", disk_bytes=MIB).overrun == "disk"


def test_shared_memory_holds_no_more_than_the_disk_limit(shell, tmp_path):
    name = f"/dev/shm/{tmp_path.name}"
    done = shell(f"head -c 700K /dev/zero | tee {name}-a > {name}-b", disk_bytes=MIB)
    assert done.exit_code != 0


def test_an_overfull_folder_can_be_emptied_but_not_filled_further(shell, folder):
    (folder / "big").write_bytes(bytes(2 * MIB))
    assert shell("head -c 100K /dev/zero > more", disk_bytes=MIB).exit_code != 0
    assert folder_bytes(folder) == 2 * MIB
    assert shell("sleep 0.05; rm big", disk_bytes=MIB) == Completed(0, "", None)
