"""Other machines than this one. As a script, it runs a command with some system calls taken away."""

import ctypes
import errno
import os
import struct
import sys

# On x86-64 and on Arm.
_NUMBERS = {
    "unshare": (272, 97),
    "setns": (308, 268),
    "mount": (165, 40),
    "clone3": (435, 435),
    "pidfd_getfd": (438, 438),
    "landlock_create_ruleset": (444, 444),
}


def _without(*calls):
    return [sys.executable, __file__, ",".join(calls)]


def _as_user(uid):
    """Whoever runs the tests is one of the two already. The other is had in a user namespace."""
    is_native = (os.geteuid() == 0) == (uid == 0)
    return [] if is_native else ["unshare", f"--map-user={uid}", f"--map-group={uid}"]


AS_ROOT, AS_ORDINARY_USER = _as_user(0), _as_user(1000)
# As Docker's default seccomp profile has it.
IN_A_CONTAINER = [*AS_ORDINARY_USER, *_without("unshare", "setns", "mount", "clone3", "pidfd_getfd")]
WITHOUT_LANDLOCK = _without("landlock_create_ruleset")


def _take_away(calls):
    program = [(0x20, 0, 0, 0)]
    for call in calls:
        number = _NUMBERS[call][os.uname().machine != "x86_64"]
        program += [(0x15, 0, 1, number), (0x06, 0, 0, 0x50000 | errno.ENOSYS)]
    program += [(0x06, 0, 0, 0x7FFF0000)]
    code = ctypes.create_string_buffer(b"".join(struct.pack("=HBBI", *each) for each in program))
    prctl = ctypes.CDLL(None).prctl
    assert prctl(38, 1, 0, 0, 0) == 0
    assert prctl(22, 2, struct.pack("HP", len(program), ctypes.addressof(code))) == 0


if __name__ == "__main__":
    _take_away(sys.argv[1].split(","))
    os.execvp(sys.argv[2], sys.argv[2:])
