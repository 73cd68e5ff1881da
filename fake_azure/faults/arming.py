"""The faults that a cloud has armed, and whose turn it is."""

from __future__ import annotations

import re
import threading
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, TypeVar

from pydantic import ValidationError

from fake_azure.core.messages import Request
from fake_azure.core.seeds import Seeds
from fake_azure.faults.description import Fault
from fake_azure.faults.fault import ArmedFault, InnerFault
from fake_azure.faults.lag import Lagging
from fake_azure.faults.operations import Failing, HoldingOpen
from fake_azure.faults.quota import Quota
from fake_azure.faults.wire import Answering, Delaying, Dropping, Following, Throttling

if TYPE_CHECKING:
    from fake_azure.faults.description import Fault

F = TypeVar("F", bound=ArmedFault)

_GRAINS = 1_000_000


class _Turns:
    def __init__(self, fault: ArmedFault, seeds: Seeds) -> None:
        self._fault = fault
        self._seeds = seeds
        self._seen = 0
        self._repeats: Counter[str] = Counter()

    def take(self, request: Request) -> bool:
        match = self._fault.match
        if not match.fits(request):
            return False
        self._seen += 1
        return (match.probability == 1 or self._is_drawn(request)) and match.means(self._seen)

    def _is_drawn(self, request: Request) -> bool:
        """Each URL has its own draws, so the order in which clients send them changes nothing."""
        label = f"{request.method} {request.host}{request.path}".lower()
        self._repeats[label] += 1
        draw = self._seeds.number(1, _GRAINS, "fault", self._fault.name, label, self._repeats[label])
        return draw <= self._fault.match.probability * _GRAINS


class Faults:
    """Safe to share between threads. Faults are no part of a saved cloud."""

    def __init__(self, seeds: Seeds) -> None:
        self._seeds = seeds
        self._turns: dict[ArmedFault, _Turns] = {}
        self._lock = threading.RLock()

    def __iter__(self) -> Iterator[ArmedFault]:
        with self._lock:
            return iter(list(self._turns))

    def arm(self, name: str, description: Fault | Mapping[str, Any]) -> ArmedFault:
        """Arm a fault until it is cleared. Raises ValueError for a bad description or a name in use."""
        from fake_azure.faults.arming import build  # pydantic is slow to import

        if not re.fullmatch(r"\w[\w.-]{0,99}", name):
            raise ValueError(f"'{name}' cannot be a name. Use letters, digits, dots, dashes and underscores.")
        fault = build(name, description)
        with self._lock:
            if any(other.name == name for other in self):
                raise ValueError(f"A fault named '{name}' is armed already.")
            self._turns[fault] = _Turns(fault, self._seeds)
        return fault

    def clear(self, name: str | None = None) -> list[ArmedFault]:
        """Disarm the fault of this name, or all that have a name. Returns those that were armed."""
        return [fault for fault in self if fault.name and name in (None, fault.name) and self._disarm(fault)]

    @contextmanager
    def armed(self, fault: F) -> Iterator[F]:
        with self._lock:
            self._turns[fault] = _Turns(fault, self._seeds)
        try:
            yield fault
        finally:
            self._disarm(fault)

    def _disarm(self, fault: ArmedFault) -> bool:
        with self._lock:
            was_armed = self._turns.pop(fault, None) is not None
        fault.disarm()
        return was_armed

    def _due(self, request: Request, faults: list[F]) -> list[F]:
        """Each of these counts the request. Returns those whose turn it is, the first armed first."""
        with self._lock:
            return [fault for fault in faults if fault in self._turns and self._turns[fault].take(request)]

    def _held_operations(self) -> set[str]:
        return {held for fault in self if isinstance(fault, InnerFault) for held in fault.held_operations}


# Turns a description into the fault that acts it out.


def build(name: str, description: Fault | Mapping[str, Any]) -> ArmedFault:
    fault = _validated(description)
    armed = _of_its_kind(name, fault)
    armed.description = fault.model_dump(exclude_unset=True)
    return armed


def _of_its_kind(name: str, fault: Fault) -> ArmedFault:
    match = fault.as_match()
    if fault.answer:
        return Answering(match, name, fault.answer)
    if fault.throttle:
        return Throttling(match, name, fault.throttle.retry_after)
    if fault.delay:
        return Delaying(match, name, fault.delay)
    if fault.wait_for:
        return Following(match, name, fault.wait_for.as_match())
    if fault.fail:
        return Failing(match, name, fault.fail)
    if fault.quota is not None:
        return Quota(match, name, fault.quota)
    if fault.lag:
        return Lagging(match, name, fault.lag)
    if fault.hold:
        return HoldingOpen(match, name, fault.hold)
    return Dropping(match, name, takes_effect=fault.drop == "after")


def _validated(description: Fault | Mapping[str, Any]) -> Fault:
    try:
        return Fault.model_validate(description)
    except ValidationError as invalid:
        error = invalid.errors()[0]
        where = ".".join(map(str, error["loc"])) or "fault"
        raise ValueError(f"{where}: {error['msg'].removeprefix('Value error, ')}") from None
