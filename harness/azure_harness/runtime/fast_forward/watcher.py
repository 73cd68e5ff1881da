"""The thread that watches one sandbox, and steps its providers' clocks together while all is still."""

import math
import threading
import time
from contextlib import suppress
from typing import Self

from azure_harness.runtime.fast_forward.clock import Clock, nudge
from azure_harness.runtime.fast_forward.procfs import Process
from azure_harness.runtime.fast_forward.self_test import platform_obstacle, trial_obstacle
from azure_harness.runtime.fast_forward.stillness import Connections, Family, Timer
from azure_harness.text import Notify
from fake_azure import Server
from fake_azure.embedding import activity_of

# Seconds between looks: short after a step, as one wait is usually followed by another.
_SOONEST_LOOK, _LATEST_LOOK, _BACK_OFF = 0.002, 0.1, 1.3
_GLANCE = 0.01  # seconds between glances at the cloud alone, which cost next to nothing
_SHORTEST_STEP = 0.01
_LONGEST_STEP = 3600  # a provider with nothing to do still has gRPC's two-hour keep-alive
_SECONDS_PER_REPEAT = 0.1  # a spinning poll is charged 10 s at its hundredth repeat, and more after
_MORE_THAN_HOUSEKEEPING = 100  # bytes; a ping or a connection's farewell is shorter


class _Unavailable(Exception):
    pass


class FastForward:
    """A context manager. It serves the descendants of this process whose proxy is `server`."""

    def __init__(self, server: Server, notify: Notify) -> None:
        self._activity = activity_of(server)
        self._mark = f"HTTPS_PROXY={server.url}"
        self._connections = Connections(server.port)
        self._notify = notify
        self._clocks: dict[Process, Clock] = {}
        self._nudged: dict[Process, float] = {}
        self._tally = _Tally()
        self._stop = threading.Event()
        self._thread = threading.Thread(target=self._watch, name="fakeazure fast-forward", daemon=True)

    @property
    def is_possible(self) -> bool:
        return not (platform_obstacle() or trial_obstacle())

    @property
    def skipped_seconds(self) -> float:
        return self._tally.seconds

    def __enter__(self) -> Self:
        self._thread.start()
        return self

    def __exit__(self, *_exception: object) -> None:
        self._stop.set()
        self._thread.join()

    def _watch(self) -> None:
        pause = _LATEST_LOOK
        try:
            _require_no(platform_obstacle())
            while self._rest(pause):
                pause = min(pause * _BACK_OFF, _LATEST_LOOK)
                with suppress(OSError):  # a process woke or ended as we looked, so all was not still
                    if self._look():
                        pause = _SOONEST_LOOK
        except _Unavailable as reason:
            self._notify(f"Providers wait in real time, without fast-forward: {reason}.")
        finally:
            self._activity.pauses_spins = False
            for clock in self._clocks.values():
                clock.close()

    def _rest(self, seconds: float) -> bool:
        """False when it is time to stop. Ends early as the cloud falls quiet, which is how waits begin."""
        end = time.monotonic() + seconds
        previous = first = self._activity.idle_spell()
        while (left := end - time.monotonic()) > 0:
            if self._stop.wait(min(left, _GLANCE) if self._activity.pauses_spins else left):
                break
            spell = self._activity.idle_spell()
            if spell is previous and spell not in (None, first):
                break
            previous = spell
        return not self._stop.is_set()

    def _look(self) -> bool:
        """True if it found the providers waiting."""
        self._tally.settle()
        spell = self._activity.idle_spell()
        if spell is None and self._activity.pauses_spins:
            return False
        family = Family.marked_by(self._mark)
        self._forget_the_ended()
        self._activity.pauses_spins = family.may_be_waiting
        if not family.may_be_waiting:
            self._tally.write_off()
            return False
        if spell is None or not (asleep := family.threads_if_asleep()):
            return False
        _require_no(trial_obstacle())
        timers = family.timers(asleep)
        if not timers or self._connections.lead_elsewhere([*family.terraforms, *family.providers]):
            return False
        # Threads are read one by one. If none has run since, there was a moment when all slept at once.
        if family.threads_if_asleep() != asleep or self._activity.idle_spell() is not spell:
            return False
        return self._step(timers)

    def _step(self, timers: dict[Process, Timer]) -> bool:
        seconds = min(timer.seconds for timer in timers.values())
        if repeats := self._activity.spin_repeats:
            seconds = min(seconds, repeats * _SECONDS_PER_REPEAT)
        if seconds > _LONGEST_STEP:
            self._tally.write_off()
            return False
        if seconds < _SHORTEST_STEP:
            return False
        if unpatched := timers.keys() - self._clocks.keys():
            for process in unpatched:
                self._clocks[process] = _patched(process)
        elif (seconds := min(seconds, self._surely_left(timers))) > 0:
            self._tally.stepped(seconds, list(timers))
            for process in timers:
                self._clocks[process].advance(seconds)
            self._activity.resume()
        for process, timer in timers.items():
            self._nudged[process] = time.monotonic()
            for thread in timer.threads:
                nudge(process, thread)
        return True

    def _surely_left(self, timers: dict[Process, Timer]) -> float:
        """Until the first timer. A longer step could fire a second one with it, in either order.

        A timer counts from when its thread fell asleep, which was no earlier than our last nudge.
        """
        ends = (self._nudged.get(process, -math.inf) + timer.seconds for process, timer in timers.items())
        return min(ends) - time.monotonic()

    def _forget_the_ended(self) -> None:
        for process in [each for each in self._clocks if not each.exists()]:
            self._clocks.pop(process).close()
            self._nudged.pop(process, None)


class _Tally:
    """Counts steps as waiting only once a provider has acted on them, with a request or an answer."""

    def __init__(self) -> None:
        self.seconds = 0.0
        self._unproven = 0.0
        self._written: dict[Process, int] = {}

    def stepped(self, seconds: float, providers: list[Process]) -> None:
        self.settle()
        self._written = {each: each.bytes_written() for each in providers}
        self._unproven += seconds

    def settle(self) -> None:
        if self._unproven and any(_has_acted(*each) for each in self._written.items()):
            self.seconds += self._unproven
            self._unproven = 0

    def write_off(self) -> None:
        self._unproven = 0


def _has_acted(provider: Process, written_before: int) -> bool:
    try:
        return provider.bytes_written() - written_before > _MORE_THAN_HOUSEKEEPING
    except OSError:
        return True  # it has finished its work and gone


def _patched(provider: Process) -> Clock:
    try:
        return Clock(provider)
    except (BlockingIOError, ProcessLookupError, FileNotFoundError):
        raise
    except OSError as error:
        raise _Unavailable(f"a provider's clock cannot be stepped ({error.strerror or error})") from error


def _require_no(obstacle: str | None) -> None:
    if obstacle:
        raise _Unavailable(obstacle)
