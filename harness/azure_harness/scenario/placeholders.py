"""Fills in $ARM_SUBSCRIPTION_ID and its kin, which depend on the seed, wherever a scenario has text."""

import re
from typing import Any, TypeVar, cast

from pydantic import BaseModel

from fake_azure import Cloud

T = TypeVar("T")

_PLACEHOLDER = re.compile(r"\$ARM_(SUBSCRIPTION_ID|TENANT_ID|CLIENT_ID)\b")


def filled_in(value: T, cloud: Cloud) -> T:
    return cast(T, _fill(value, cloud))


def _fill(value: Any, cloud: Cloud) -> Any:
    match value:
        case str():
            return _PLACEHOLDER.sub(lambda found: str(getattr(cloud.identity, found[1].lower())), value)
        case list():
            return [_fill(item, cloud) for item in value]
        case dict():
            return {_fill(key, cloud): _fill(item, cloud) for key, item in value.items()}
        case BaseModel():
            given = {name: _fill(getattr(value, name), cloud) for name in value.model_fields_set}
            return value.model_copy(update=given)
    return value
