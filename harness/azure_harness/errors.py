"""The errors that a user can meet. Each prints as one message, with no traceback."""

import errno
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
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


SYSTEM_ERRORS = (OSError, UnicodeEncodeError)
"""What any call may raise on a machine that is in a bad way. `fault_of` words them."""


def fault_of(error: OSError | UnicodeEncodeError) -> EnvironmentFault:
    if isinstance(error, UnicodeEncodeError):
        text = ascii(error.object[error.start : error.end])
        return EnvironmentFault(f"The encoding {error.encoding} cannot hold {text}. Set LC_ALL=C.UTF-8.")
    if error.errno == errno.E2BIG:
        return EnvironmentFault("A variable is too long to pass to a command. Put it in a .tfvars file.")
    if error.errno == errno.ENOENT and _is_current_folder_gone():
        return EnvironmentFault("The current folder has been deleted. Change to one that exists.")
    return EnvironmentFault(_in_words(error))


@contextmanager
def reading_input() -> Iterator[None]:
    """A path of the user's that cannot be read is bad input, and no fault of the machine."""
    try:
        yield
    except OSError as error:
        if error.filename is None:
            raise
        raise BadInput(f"Cannot read {_in_words(error)}") from error


@contextmanager
def as_bad_input(*kinds: type[Exception]) -> Iterator[None]:
    """For the cloud's errors about what the user gave it, whose texts name the cause."""
    try:
        yield
    except kinds as error:
        raise BadInput(str(error)) from None


def _is_current_folder_gone() -> bool:
    try:
        Path.cwd()
    except FileNotFoundError:
        return True
    return False


def _in_words(error: OSError) -> str:
    if not error.strerror:
        return str(error)
    return f"{error.strerror}." if error.filename is None else f"{error.filename}: {error.strerror}."
