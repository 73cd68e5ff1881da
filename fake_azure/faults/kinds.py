"""Turns a description into the fault that acts it out."""

from collections.abc import Mapping
from typing import Any

from pydantic import ValidationError

from fake_azure.faults.description import Fault
from fake_azure.faults.fault import ArmedFault
from fake_azure.faults.lag import Lagging
from fake_azure.faults.operations import Failing, HoldingOpen
from fake_azure.faults.quota import Quota
from fake_azure.faults.wire import Answering, Delaying, Dropping, Following, Throttling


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
