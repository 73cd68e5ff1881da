"""Lets a command take a dataclass of options as one parameter, which Typer cannot do by itself."""

import functools
import inspect
from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import is_dataclass
from typing import Annotated, Any, get_args, get_origin


class Without:
    """`Annotated[Group, Without("name")]` leaves those options out, and they keep their defaults."""

    def __init__(self, *names: str) -> None:
        self.names = names


def with_groups(command: Callable[..., None]) -> Callable[..., None]:
    """To Typer, each group's options stand in its place, in their order. A group may hold another."""

    @functools.wraps(command)
    def call(**values: Any) -> None:
        _call(command, values)

    parameters = list(_spread(command))
    call.__dict__["__signature__"] = inspect.Signature(parameters)
    call.__annotations__ = {each.name: each.annotation for each in parameters}
    return call


def _spread(target: Callable[..., Any], left_out: Collection[str] = ()) -> Iterator[inspect.Parameter]:
    for parameter in _parameters(target, left_out):
        if group := _group_in(parameter):
            yield from _spread(*group)
        else:
            yield parameter.replace(kind=parameter.KEYWORD_ONLY)


def _call(target: Callable[..., Any], values: Mapping[str, Any], left_out: Collection[str] = ()) -> Any:
    arguments = {
        each.name: _call(group[0], values, group[1]) if (group := _group_in(each)) else values[each.name]
        for each in _parameters(target, left_out)
    }
    return target(**arguments)


def _parameters(target: Callable[..., Any], left_out: Collection[str]) -> list[inspect.Parameter]:
    return [each for each in inspect.signature(target).parameters.values() if each.name not in left_out]


def _group_in(parameter: inspect.Parameter) -> tuple[Any, list[str]] | None:
    """The group that it stands for, and the options to leave out."""
    annotation = parameter.annotation
    kind, *notes = get_args(annotation) if get_origin(annotation) is Annotated else [annotation]
    return (kind, [name for note in notes for name in note.names]) if is_dataclass(kind) else None
