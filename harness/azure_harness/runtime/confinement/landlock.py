"""Limits the files that the calling thread, and whatever it starts, can open. See landlock(7)."""

import os
import stat
import struct
from collections.abc import Iterable

from azure_harness.runtime.confinement.system_calls import call

# The first version of Landlock's interface that can do each of these.
MOVES, TRUNCATION, SIGNALS = 2, 3, 6

_EXECUTE, _WRITE_FILE, _READ_FILE, _READ_FOLDER = 1, 2, 4, 8
_MAKE_DEVICES, _MOVE, _TRUNCATE = 1 << 6 | 1 << 11, 1 << 13, 1 << 14
_READ = _EXECUTE | _READ_FILE | _READ_FOLDER
_OF_A_FILE = _EXECUTE | _WRITE_FILE | _READ_FILE | _TRUNCATE
_DEVICES = ("/dev/null", "/dev/zero", "/dev/full", "/dev/random", "/dev/urandom")
_ASK_VERSION, _PATH_BENEATH, _SCOPE_SIGNALS = 1, 1, 2


def version() -> int:
    """Raises OSError where there is no Landlock."""
    return call("landlock_create_ruleset", 0, 0, _ASK_VERSION)


def restrict(readable: Iterable[str], writable: Iterable[str]) -> None:
    offered = version()
    governed = _MOVE - 1 | _MOVE * (offered >= MOVES) | _TRUNCATE * (offered >= TRUNCATION)
    settings = struct.pack("=QQQ", governed, 0, _SCOPE_SIGNALS * (offered >= SIGNALS))
    ruleset = call("landlock_create_ruleset", settings, len(settings), 0)
    try:
        for path in readable:
            _allow(ruleset, path, _READ)
        for path in (*writable, *_DEVICES):
            _allow(ruleset, path, governed & ~_MAKE_DEVICES)
        call("landlock_restrict_self", ruleset, 0)
    finally:
        os.close(ruleset)


def _allow(ruleset: int, path: str, rights: int) -> None:
    try:
        descriptor = os.open(path, os.O_PATH)
    except OSError:
        return  # What is not there needs no rule.
    try:
        if not stat.S_ISDIR(os.fstat(descriptor).st_mode):
            rights &= _OF_A_FILE
        call("landlock_add_rule", ruleset, _PATH_BENEATH, struct.pack("=Qi", rights, descriptor), 0)
    finally:
        os.close(descriptor)
