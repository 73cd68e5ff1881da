"""What can be wrong with a template."""

from enum import Enum, auto

Path = tuple[str | int, ...]
"""The way from the top of a template to one of its members."""

AT = "at line '<line>' and column '<column>'"
"""Stands in a message for the position of the error's path, which only the request's text can tell."""


class Flaw(Enum):
    STRUCTURE = auto()
    PARAMETER_MISSING = auto()
    PARAMETER_UNKNOWN = auto()
    PARAMETER_VALUE = auto()
    EXPRESSION = auto()
    SEGMENTS = auto()
    DUPLICATE = auto()
    DEPENDENCY = auto()
    CYCLE = auto()
    LIMIT = auto()


class TemplateError(Exception):
    """Azure would refuse the template."""

    def __init__(self, flaw: Flaw, message: str, path: Path = ()) -> None:
        super().__init__(message)
        self.flaw = flaw
        self.path = path

    def at(self, line: int, column: int) -> str:
        return str(self).replace(AT, f"at line '{line}' and column '{column}'")


class NotModelled(Exception):
    """Azure might accept the template, but it uses something that the fake lacks."""


class NotYetKnown(Exception):
    """An expression needs a value that exists only once the deployment runs."""


def see(page: str) -> str:
    return f"Please see https://aka.ms/{page} for usage details."
