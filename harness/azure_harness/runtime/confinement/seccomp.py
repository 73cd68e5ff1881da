"""Filters the system calls that Landlock does not govern. See seccomp(2).

Landlock's network rules go by port and not by host, and it lets a file's mode and times be changed.
The filter refuses what nobody needs, and hands the rest to the gate.
"""

import ctypes
import errno
import os
import struct
from collections.abc import Iterator
from typing import NamedTuple

from azure_harness.runtime.confinement import landlock
from azure_harness.runtime.confinement.system_calls import MACHINES, call, number_of

_ALLOW, _ASK_THE_GATE, _FAIL, _KILL = 0x7FFF0000, 0x7FC00000, 0x00050000, 0x80000000
_LOAD, _AND, _IF_EQUAL, _IF_AT_LEAST, _RETURN = 0x20, 0x54, 0x15, 0x35, 0x06
_NUMBER, _ARCHITECTURE, _ARGUMENTS = 0, 4, 16  # offsets in struct seccomp_data
_ARCHITECTURES = dict(zip(MACHINES, (0xC000003E, 0xC00000B7), strict=True))
_X32 = 0x40000000
_SET_FILTER, _WITH_LISTENER, _UNINTERRUPTED = 1, 1 << 3, 1 << 5

_UNIX, _INET, _INET6, _NETLINK = 1, 2, 10, 16
_STREAM, _SEQPACKET, _KIND_OF_SOCKET, _TCP, _ROUTING = 1, 5, 0xF, 6, 0
_FAST_OPEN = 0x20000000  # a send that connects
# TIOCSTI and TIOCLINUX type into the user's terminal. The others are chattr.
_FORBIDDEN_IOCTLS = (0x5412, 0x541C, 0x40086602, 0x401C5820)


class _Is(NamedTuple):
    argument: int
    value: int
    mask: int = 0xFFFFFFFF


class _Rule(NamedTuple):
    """The first rule that fits decides. A call that fits none is allowed."""

    calls: str
    verdict: int
    when: tuple[_Is, ...] = ()


def install() -> int:
    """For the calling thread. Returns the descriptor on which the gate hears its calls."""
    program = b"".join(struct.pack("=HBBI", *each) for each in _program())
    code = ctypes.create_string_buffer(program)
    header = struct.pack("HP", len(program) // 8, ctypes.addressof(code))
    is_recent = landlock.version() >= landlock.MOVES  # Both came with Linux 5.19.
    return call("seccomp", _SET_FILTER, _WITH_LISTENER | _UNINTERRUPTED * is_recent, header)


def _rules() -> Iterator[_Rule]:
    # A stream reaches nobody until it connects. A datagram names its peer with every send.
    stream = _Is(1, _STREAM, _KIND_OF_SOCKET)
    for kind in (stream, _Is(1, _SEQPACKET, _KIND_OF_SOCKET)):
        yield _Rule("socket socketpair", _ALLOW, (_Is(0, _UNIX), kind))
    for family in (_INET, _INET6):
        for protocol in (0, _TCP):
            yield _Rule("socket", _ALLOW, (_Is(0, family), stream, _Is(2, protocol)))
    yield _Rule("socket", _ALLOW, (_Is(0, _NETLINK), _Is(2, _ROUTING)))  # lists the machine's addresses
    yield _Rule("socket socketpair connect listen", _ASK_THE_GATE)
    yield _Rule("sendto sendmmsg", _FAIL | errno.EPERM, (_Is(3, _FAST_OPEN, _FAST_OPEN),))
    yield _Rule("sendmsg", _FAIL | errno.EPERM, (_Is(2, _FAST_OPEN, _FAST_OPEN),))

    yield _Rule("chmod fchmod fchmodat utimensat", _ASK_THE_GATE)
    # Reported as done, or root's `tar` and `cp -p` would fail.
    yield _Rule("chown fchown lchown fchownat", _FAIL | 0)
    yield _Rule("setxattr lsetxattr fsetxattr setxattrat", _FAIL | errno.ENOTSUP)
    yield _Rule("removexattr lremovexattr fremovexattr removexattrat", _FAIL | errno.ENOTSUP)
    for request in _FORBIDDEN_IOCTLS:
        yield _Rule("ioctl", _FAIL | errno.EPERM, (_Is(1, request),))

    # Terraform asks with signal 0 whether the warm provider lives, and Landlock would say no.
    yield _Rule("kill", _ASK_THE_GATE, (_Is(1, 0),))
    # Programs do without these, or fall back on calls that are governed.
    yield _Rule("fchmodat2 file_setattr utime utimes futimesat", _FAIL | errno.ENOSYS)
    yield _Rule("io_uring_setup pidfd_open add_key request_key keyctl", _FAIL | errno.ENOSYS)

    if landlock.version() < landlock.TRUNCATION:
        yield _Rule("truncate", _FAIL | errno.EACCES)
        yield _Rule("openat2", _FAIL | errno.ENOSYS)
        for mode in (os.O_RDONLY, os.O_ACCMODE):  # the two that ask for no right to write
            for name, flags in (("open", 1), ("openat", 2)):
                truncates = _Is(flags, mode | os.O_TRUNC, os.O_ACCMODE | os.O_TRUNC)
                yield _Rule(name, _FAIL | errno.EACCES, (truncates,))


def _program() -> Iterator[tuple[int, int, int, int]]:
    """Classic BPF: an operation, how far to jump if true and if false, and an operand."""
    # The 32-bit interfaces number their calls otherwise, and would get past every rule.
    yield _LOAD, 0, 0, _ARCHITECTURE
    yield _IF_EQUAL, 0, 2, _ARCHITECTURES[os.uname().machine]
    yield _LOAD, 0, 0, _NUMBER
    yield _IF_AT_LEAST, 0, 1, _X32
    yield _RETURN, 0, 0, _KILL
    for rule in _rules():
        for number in filter(None, map(number_of, rule.calls.split())):
            yield _LOAD, 0, 0, _NUMBER
            yield _IF_EQUAL, 0, 3 * len(rule.when) + 1, number
            for done, condition in enumerate(rule.when, start=1):
                yield _LOAD, 0, 0, _ARGUMENTS + 8 * condition.argument
                yield _AND, 0, 0, condition.mask
                yield _IF_EQUAL, 0, 3 * (len(rule.when) - done) + 1, condition.value
            yield _RETURN, 0, 0, rule.verdict
    yield _RETURN, 0, 0, _ALLOW
