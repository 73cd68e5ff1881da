"""Terraform's warnings. They fail no check, as they fail no apply, but each report shows them."""

import re
from collections.abc import Iterator

from azure_harness.check.failures import place_of
from azure_harness.results import Caution
from azure_harness.text.wording import shortened

_PASSING = "known after apply"  # The apply then says whether the assertion holds.
_LONGEST = 600


def cautions_in(warnings: list[str]) -> Iterator[Caution]:
    """`warnings` name the user's own files."""
    for warning in warnings:
        if _PASSING not in re.split(r" on | with ", warning)[0]:
            yield Caution(shortened(warning.removeprefix("Warning: "), _LONGEST), *place_of(warning))
