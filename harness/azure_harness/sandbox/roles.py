"""`--role` and a step's `role`: what the tools may do in a cloud."""

from collections.abc import Sequence

from azure_harness.errors import BadInput
from fake_azure import Cloud


def give_roles(cloud: Cloud, names: Sequence[str]) -> None:
    """No names change nothing, and `none` stands for no role."""
    if not names:
        return
    try:
        cloud.limit_clients(*(name for name in names if name.lower() != "none"))
    except ValueError as error:
        raise BadInput(str(error)) from None
