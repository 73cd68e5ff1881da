"""Moves one process's monotonic clock forward, on Linux x86-64.

Programs read the time by calling `clock_gettime` in the vDSO, a small library that the kernel maps into
each process. We redirect that function to a stub in the mapping's unused tail. The pages are copied on
write, so no other process and no file changes. Wall time stays true, for tokens and certificates.
"""

import ctypes
import os
import re
import signal
import struct
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from azure_harness.runtime.fast_forward.procfs import Process, Thread

_STUB = bytes.fromhex(
    "b8e4000000"  #     mov   eax, SYS_clock_gettime
    "0f05"  #           syscall
    "83ff01"  #         cmp   edi, CLOCK_MONOTONIC
    "7526"  #           jne   done
    "488d152d000000"  # lea   rdx, [offsets]
    "0fb64a10"  #       movzx ecx, byte [rdx + 16]     ; which of the two offsets is current
    "488b04ca"  #       mov   rax, [rdx + rcx * 8]
    "48034608"  #       add   rax, [rsi + 8]           ; plus tv_nsec
    "31d2"  #           xor   edx, edx
    "b900ca9a3b"  #     mov   ecx, 1000000000
    "48f7f1"  #         div   rcx
    "480106"  #         add   [rsi], rax               ; tv_sec
    "48895608"  #       mov   [rsi + 8], rdx           ; tv_nsec
    "31c0"  #           xor   eax, eax
    "c3"  #       done: ret
)
_OFFSETS, _CURRENT, _ROOM = 64, 80, 96  # from the start of the stub
_JUMP = struct.Struct("<Bi")
_JMP = 0xE9
_VDSO = re.compile(rb"^(\w+)-(\w+) .*\[vdso\]$", re.MULTILINE)
_DYNAMIC_SYMBOLS = 11
_SYS_TGKILL, _SYS_PIDFD_SEND_SIGNAL, _SYS_PIDFD_OPEN = 234, 424, 434
_SECONDS_TO_STOP = 5


class Clock:
    """Making one patches the process. Raises OSError, which is a BlockingIOError if worth retrying."""

    def __init__(self, process: Process) -> None:
        self._process = process
        self._nanoseconds = 0
        self._current = 0
        with ExitStack() as stack:
            # Both descriptors stay with this process, even if its pid is reused.
            self._handle = _system_call(_SYS_PIDFD_OPEN, process.pid, 0)
            stack.callback(os.close, self._handle)
            self._memory = os.open(f"/proc/{process.pid}/mem", os.O_RDWR)
            stack.callback(os.close, self._memory)
            if not process.exists():
                raise ProcessLookupError
            self._stub = self._patch()
            self.close = stack.pop_all().close

    def advance(self, seconds: float) -> None:
        """Fills the spare offset and then switches to it with one byte, so nobody reads half a number."""
        self._nanoseconds += round(seconds * 1e9)
        self._current ^= 1
        self._write(self._stub + _OFFSETS + 8 * self._current, struct.pack("<Q", self._nanoseconds))
        self._write(self._stub + _CURRENT, bytes([self._current]))

    def _patch(self) -> int:
        mapping = _VDSO.search(self._process.read("maps"))
        if mapping is None:
            raise OSError("there is no vDSO")
        start, end = int(mapping[1], 16), int(mapping[2], 16)
        entry = start + _find_clock_gettime(os.pread(self._memory, end - start, start))
        stub = end - _ROOM
        with self._stopped() as threads:
            if any(0 < self._process.system_call(each).instruction - entry < _JUMP.size for each in threads):
                raise BlockingIOError("a thread is in the bytes to be replaced")
            self._write(stub, _STUB)
            self._write(entry, _JUMP.pack(_JMP, stub - entry - _JUMP.size))
        return stub

    @contextmanager
    def _stopped(self) -> Iterator[list[Thread]]:
        self._signal(signal.SIGSTOP)
        try:
            deadline = time.monotonic() + _SECONDS_TO_STOP
            while not (threads := self._process.threads_if_all(b"T")):
                if time.monotonic() > deadline:
                    raise BlockingIOError("the process did not stop")
                time.sleep(0.001)
            yield threads
        finally:
            self._signal(signal.SIGCONT)

    def _signal(self, number: int) -> None:
        _system_call(_SYS_PIDFD_SEND_SIGNAL, self._handle, number, 0, 0)

    def _write(self, address: int, data: bytes) -> None:
        if os.pwrite(self._memory, data, address) != len(data):
            raise ProcessLookupError


def nudge(process: Process, thread: int) -> None:
    """Make a Go program look at its timers again. SIGURG interrupts the thread's sleep, and is ignored."""
    ctypes.CDLL(None).syscall(_SYS_TGKILL, process.pid, thread, signal.SIGURG)


def _system_call(*words: int) -> int:
    """A Python that was built for old kernels, as conda's is, has no `os.pidfd_open`."""
    result: int = ctypes.CDLL(None, use_errno=True).syscall(*map(ctypes.c_long, words))
    if result < 0:
        raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))
    return result


def _find_clock_gettime(image: bytes) -> int:
    """The function's offset in the vDSO, an ELF file that must end before the room that the stub needs."""
    try:
        table, entry_size, count = struct.unpack_from("<40xQ10xHH", image)
        if table + count * entry_size > len(image) - _ROOM or any(image[-_ROOM:]):
            raise OSError("the vDSO has no room")
        sections = [struct.unpack_from("<4xI16xQQI", image, table + n * entry_size) for n in range(count)]
        for kind, offset, size, names in sections:
            if kind == _DYNAMIC_SYMBOLS:
                for name, address in struct.iter_unpack("<I4xQ8x", image[offset : offset + size]):
                    if image.startswith(b"__vdso_clock_gettime\0", sections[names][1] + name):
                        return int(address)
    except struct.error as error:
        raise OSError("the vDSO cannot be read") from error
    raise OSError("the vDSO has no clock_gettime")
