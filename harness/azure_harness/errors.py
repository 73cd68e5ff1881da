"""The errors that a user can meet. Each prints as one message, with no traceback."""

from typing import ClassVar


class HarnessError(Exception):
    """An expected error. Its text names the cause and, where there is one, the remedy."""

    exit_status: ClassVar[int]


class BadInput(HarnessError):
    """Something that the user wrote or asked for is wrong."""

    exit_status = 2


class EnvironmentFault(HarnessError):
    """The machine, the network or a tool is at fault."""

    exit_status = 3
