"""`mock_azure`: the Azure SDK for Python talks to a cloud in this process.

Every user of the package imports this module, so the clients and `unittest` wait until they are needed.
"""

from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager
from os import PathLike
from typing import Any, TypeVar, overload

from fake_azure.cloud import Cloud
from fake_azure.transport.in_process import routing

Target = TypeVar("Target", bound=Callable[..., Any])

_CLOUD_OF_INSTANCE = "_mock_azure_cloud"


class AzureMock:
    """A decorator, and a context manager that gives the cloud."""

    def __init__(self, make_cloud: Callable[[], Cloud]) -> None:
        self._make_cloud = make_cloud
        self._entered: list[AbstractContextManager[Cloud]] = []

    def __call__(self, target: Target) -> Target:
        from fake_azure.transport.in_process.decorating import decorate

        decorated: Target = decorate(target, self._around)
        return decorated

    def __enter__(self) -> Cloud:
        context = self._around(None)
        cloud = context.__enter__()
        self._entered.append(context)
        return cloud

    def __exit__(self, *_exception: object) -> None:
        self._entered.pop().__exit__(None, None, None)

    @contextmanager
    def _around(self, instance: object | None) -> Iterator[Cloud]:
        """Test runners make an instance for each test, so a test shares its cloud with its set-up alone."""
        from fake_azure.transport.in_process.activation import activated

        attributes = getattr(instance, "__dict__", {})
        cloud = attributes[_CLOUD_OF_INSTANCE] = attributes.get(_CLOUD_OF_INSTANCE) or self._make_cloud()
        with activated(cloud):
            yield cloud


@overload
def mock_azure(target: Target, /) -> Target: ...
@overload
def mock_azure(*, cloud: Cloud) -> AzureMock: ...
@overload
def mock_azure(
    *,
    seed: int = ...,
    without_rules: Iterable[str] = ...,
    catalogs: Iterable[str | PathLike[str]] = ...,
    subscriptions: Iterable[str] | None = ...,
    operation_length: int = ...,
) -> AzureMock: ...
def mock_azure(target: Any = None, /, *, cloud: Cloud | None = None, **options: Any) -> Any:
    """Answer this process's HTTP calls to Azure from a cloud, and let none of them reach Azure.

    Each use gets a new `Cloud(**options)`, or the `cloud` that is given. With no arguments, a use inside
    another shares that one's cloud.
    """
    if cloud and options:
        raise TypeError(f"mock_azure takes a cloud or options for a new one, not both: {', '.join(options)}.")
    if target is not None and not callable(target) and not isinstance(target, classmethod):
        raise TypeError(f"mock_azure cannot decorate {target!r}. Give arguments by name, as in cloud=cloud.")

    def make_cloud() -> Cloud:
        return cloud or (None if options else routing.current) or Cloud(**options)

    mock = AzureMock(make_cloud)
    return mock if target is None else mock(target)
