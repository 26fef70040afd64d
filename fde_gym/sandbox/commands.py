"""Runs a job to its end and collects what it printed."""

import os
import select
import tempfile
from dataclasses import dataclass
from pathlib import Path
from subprocess import DEVNULL, PIPE, STDOUT

from fde_gym.sandbox.protocol import Job, Limits, Overrun, Process, Sandbox, SandboxError, Stream

MAX_OUTPUT = 64_000

_LONGEST_ARGUMENT = 100_000  # Linux refuses one of 128 KiB.
_CHUNK = 2**16
_QUIET_MILLISECONDS = 50


@dataclass(frozen=True)
class Completed:
    """How a job ended, and its standard output and error, merged."""

    exit_code: int
    output: str
    overrun: Overrun | None


def run(
    sandbox: Sandbox, job: Job, max_output: int = MAX_OUTPUT, *, stdin: Stream = DEVNULL
) -> Completed:
    """Run a job. Of more than `max_output` bytes, the start and end are kept around a notice."""
    process = sandbox.start(job, stdin=stdin, stdout=PIPE, stderr=STDOUT)
    try:
        output = _collect(process, max_output)
        try:
            return Completed(process.wait(), output, process.overrun())
        except SandboxError as error:
            raise SandboxError(f"{error} {output}".strip()) from error
    finally:
        process.close()


def run_shell(
    sandbox: Sandbox,
    command: str,
    folder: Path,
    limits: Limits = Limits(),  # noqa: B008 (it is frozen)
    max_output: int = MAX_OUTPUT,
) -> Completed:
    """Run a bash command of any length in `folder`, with nothing on its standard input."""
    if "\0" in command:
        return Completed(2, "The command holds a NUL byte, which bash cannot run.\n", None)
    script = command.encode(errors="replace")
    if len(script) <= _LONGEST_ARGUMENT:
        job = Job(["bash", "--norc", "-c", "--", os.fsdecode(script)], folder, limits)
        return run(sandbox, job, max_output)
    with tempfile.TemporaryFile() as file:
        file.write(script)
        file.seek(0)
        job = Job(["bash", "--norc", "-c", 'eval "exec </dev/null; $(cat)"'], folder, limits)
        return run(sandbox, job, max_output, stdin=file)


def _collect(process: Process, max_output: int) -> str:
    head, tail = bytearray(), bytearray()
    tail_size = max_output // 2
    head_size = max_output - tail_size
    total = 0
    poller = select.poll()
    poller.register(process.stdout, select.POLLIN)
    # With no isolation a stray process can hold the pipe open, so its end is not waited for.
    reads_after_exit = 32
    while reads_after_exit:
        try:
            ended = process.poll() is not None
        except SandboxError:
            ended = True  # What is left in the pipe says why.
        reads_after_exit -= ended
        if not poller.poll(0 if ended else _QUIET_MILLISECONDS):
            if ended:
                break
            continue
        chunk = process.stdout.read(_CHUNK)
        if not chunk:
            break
        total += len(chunk)
        room = head_size - len(head)
        head += chunk[:room]
        tail += chunk[room:]
        del tail[: max(0, len(tail) - tail_size)]
    if total > max_output:
        head += f"\n[... {total - max_output:,} bytes left out ...]\n".encode()
    return (head + tail).decode(errors="replace")
