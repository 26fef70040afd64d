"""Seccomp filters that refuse the system calls which would get around a sandbox or its limits."""

import errno
import platform
import struct
from collections.abc import Iterable
from typing import NamedTuple

from fde_gym.sandbox.protocol import SandboxError

# A machine's column in _NUMBERS, and the AUDIT_ARCH value of its native calls.
_MACHINES = {"x86_64": (0, 0xC000003E), "aarch64": (1, 0xC00000B7)}
_NUMBERS: dict[str, tuple[int, int | None]] = {
    "add_key": (248, 217),
    "chmod": (90, None),
    "clone": (56, 220),
    "clone3": (435, 435),
    "fallocate": (285, 47),
    "fchmodat": (268, 53),
    "fchmodat2": (452, 452),
    "io_uring_setup": (425, 425),
    "keyctl": (250, 219),
    "kill": (62, 129),
    "mq_open": (240, 180),
    "msgctl": (71, 187),
    "msgget": (68, 186),
    "msgrcv": (70, 188),
    "msgsnd": (69, 189),
    "prlimit64": (302, 261),
    "ptrace": (101, 117),
    "request_key": (249, 218),
    "semctl": (66, 191),
    "semget": (64, 190),
    "setpriority": (141, 140),
    "shmat": (30, 196),
    "shmctl": (31, 195),
    "shmget": (29, 194),
    "socket": (41, 198),
    "socketpair": (53, 199),
    "unshare": (272, 97),
}

# Classic BPF opcodes, and seccomp's verdicts.
_LOAD, _EQUALS, _AT_LEAST, _HAS_BITS, _RETURN = 0x20, 0x15, 0x35, 0x45, 0x06
_ALLOW, _ERRNO = 0x7FFF0000, 0x00050000
_X32_CALLS = 0x40000000
_CLONE_NEWUSER = 0x10000000
_ALL_BITS = 0xFFFFFFFF


class Refusal(NamedTuple):
    """A call to answer with `error`: always, or `when` (argument, comparison, value) holds."""

    call: str
    error: int = errno.EPERM
    when: tuple[int, int, int] | None = None


ALWAYS = (
    # A user namespace could mount a file system of any size. A filter cannot read clone3's
    # flags, and ENOSYS makes the C library fall back to clone.
    Refusal("unshare"),
    Refusal("clone", when=(0, _HAS_BITS, _CLONE_NEWUSER)),
    Refusal("clone3", errno.ENOSYS),
    # It claims disk faster than a watchdog can look; the C library falls back to writing.
    Refusal("fallocate", errno.EOPNOTSUPP),
    # Memory that belongs to no process, the user's keys, and ways around this filter.
    *map(Refusal, ("shmget", "msgget", "semget", "mq_open", "add_key", "keyctl", "request_key")),
    *map(Refusal, ("io_uring_setup", "ptrace")),
)

NO_NETWORK = (
    Refusal("socket", errno.EACCES),
    # One of a pair of datagram sockets (types 2 and 3) can still send to any local address.
    Refusal("socketpair", errno.EACCES, when=(1, _HAS_BITS, 2)),
)

# What namespaces would keep a job from, and Landlock does not.
NO_NAMESPACES = (
    *map(Refusal, ("shmat", "shmctl", "msgctl", "msgrcv", "msgsnd", "semctl", "setpriority")),
    Refusal("prlimit64", when=(0, _HAS_BITS, _ALL_BITS)),
    Refusal("kill", when=(0, _EQUALS, _ALL_BITS)),
    # These would reach any file that the user owns. They report success and do nothing,
    # because an error would break shutil.copy and git.
    *(Refusal(call, error=0) for call in ("chmod", "fchmodat", "fchmodat2")),
)


def compile_filter(refusals: Iterable[Refusal]) -> bytes:
    """The program, as an array of the kernel's `struct sock_filter`."""
    machine = platform.machine()
    if machine not in _MACHINES:
        raise SandboxError(f"it needs an x86_64 or aarch64 machine, and this is {machine}")
    column, architecture = _MACHINES[machine]
    unknown = (_RETURN, 0, 0, _ERRNO | errno.ENOSYS)
    allow = (_RETURN, 0, 0, _ALLOW)
    # `struct seccomp_data` has the call at offset 0, the architecture at 4, arguments from 16.
    program = [(_LOAD, 0, 0, 4), (_EQUALS, 1, 0, architecture), unknown]
    program += [(_LOAD, 0, 0, 0), (_AT_LEAST, 0, 1, _X32_CALLS), unknown]
    for call, error, when in refusals:
        number = _NUMBERS[call][column]
        if number is None:
            continue
        body = [(_RETURN, 0, 0, _ERRNO | error)]
        if when:
            argument, comparison, value = when
            body = [(_LOAD, 0, 0, 16 + 8 * argument), (comparison, 0, 1, value), *body, allow]
        program += [(_EQUALS, 0, len(body), number), *body]
    return b"".join(struct.pack("HBBI", *step) for step in (*program, allow))
