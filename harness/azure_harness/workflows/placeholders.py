"""Fills in $ARM_SUBSCRIPTION_ID and its kin, and what steps have captured, wherever a scenario has text."""

import re
from collections.abc import Iterator, Mapping
from typing import Any, TypeVar, cast

from pydantic import BaseModel

from azure_harness.results import Verdict
from azure_harness.terraform.diagnostics import last_lines
from fake_azure import Identity

T = TypeVar("T")

_PLACEHOLDER = re.compile(r"\$(\w+)")


class Placeholders:
    """Any other `$NAME` stays as it is, for it may be the shell's."""

    def __init__(self, identity: Identity) -> None:
        self._values = {
            "ARM_SUBSCRIPTION_ID": identity.subscription_id,
            "ARM_TENANT_ID": identity.tenant_id,
            "ARM_CLIENT_ID": identity.client_id,
            "ARM_OBJECT_ID": identity.object_id,
        }

    def filled_in(self, value: T) -> T:
        return cast(T, self._fill(value))

    def capture(self, patterns: Mapping[str, str], output: str) -> Iterator[Verdict]:
        for name, pattern in patterns.items():
            found = re.search(pattern, output, re.MULTILINE)
            if found and found[1]:
                self._values[name] = found[1]
                yield Verdict(True, f"captures ${name}", "captured")
            else:
                actual = [f"nothing matches {pattern}. The last lines were:", *last_lines(output)]
                yield Verdict(False, f"captures ${name}", "\n".join(actual))

    def _fill(self, value: Any) -> Any:
        match value:
            case str():
                return _PLACEHOLDER.sub(lambda found: self._values.get(found[1], found[0]), value)
            case list():
                return [self._fill(item) for item in value]
            case dict():
                return {self._fill(key): self._fill(item) for key, item in value.items()}
            case BaseModel():
                given = {name: self._fill(getattr(value, name)) for name in value.model_fields_set}
                return value.model_copy(update=given)
        return value
