"""Runs a function, or each test of a class, inside a context."""

import inspect
import unittest
from collections.abc import Callable
from contextlib import AbstractContextManager
from functools import wraps
from typing import Any

Context = Callable[[object | None], AbstractContextManager[object]]
"""It is given the instance whose method is about to run, if there is one."""

_TAKE_OPTIONAL_ARGUMENT = ("setup_method", "teardown_method")


def decorate(target: Any, context: Context) -> Any:
    if inspect.isclass(target):
        return _decorate_class(target, context)
    if isinstance(target, staticmethod | classmethod):
        return type(target)(decorate(target.__func__, context))
    return _wrapped(target, lambda _arguments: context(None))


def _decorate_class(cls: type, context: Context) -> type:
    is_test_case = issubclass(cls, unittest.TestCase)
    for name in dir(cls):
        member = inspect.getattr_static(cls, name)
        # `run` holds a TestCase's clean-ups too.
        is_unittests_own = is_test_case and member is inspect.getattr_static(unittest.TestCase, name, None)
        if name.startswith("_") or (is_unittests_own and name != "run"):
            continue
        if isinstance(member, staticmethod | classmethod):
            setattr(cls, name, decorate(member, context))
        elif inspect.isfunction(member):
            wrapped = _wrapped(member, lambda arguments: context(arguments[0]))
            setattr(
                cls, name, _with_optional_argument(wrapped) if name in _TAKE_OPTIONAL_ARGUMENT else wrapped
            )
    return cls


def _with_optional_argument(hook: Callable[..., Any]) -> Callable[..., Any]:
    """pytest counts a hook's parameters in its code, where a general wrapper shows none."""
    takes_method = len(inspect.signature(hook).parameters) > 1

    @wraps(hook)
    def call(self: object, method: object = None) -> Any:
        return hook(self, method) if takes_method else hook(self)

    return call


def _wrapped(
    function: Callable[..., Any], context: Callable[[tuple[Any, ...]], AbstractContextManager[object]]
) -> Callable[..., Any]:
    def call(*args: Any, **kwargs: Any) -> Any:
        with context(args):
            return function(*args, **kwargs)

    def generate(*args: Any, **kwargs: Any) -> Any:
        with context(args):
            return (yield from function(*args, **kwargs))

    async def wait(*args: Any, **kwargs: Any) -> Any:
        with context(args):
            return await function(*args, **kwargs)

    if inspect.isasyncgenfunction(function):
        raise TypeError("mock_azure cannot decorate an async generator. Use `with mock_azure():` inside it.")
    if inspect.iscoroutinefunction(function):
        return wraps(function)(wait)
    return wraps(function)(generate if inspect.isgeneratorfunction(function) else call)
