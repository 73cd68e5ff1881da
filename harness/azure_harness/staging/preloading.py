"""Imports what every stage needs once, for forked workers to inherit."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module

from fake_azure import all_rules


def preload_cloud() -> None:
    """Call it before any thread starts, since it changes the environment for a moment."""
    # On import, aiohttp parses the system's certificates for its client, which the harness never uses.
    with _variable("SSL_CERT_FILE", os.devnull):
        import_module("aiohttp")
    import_module("fake_azure.transport.server")
    all_rules()


@contextmanager
def _variable(name: str, value: str) -> Iterator[None]:
    before = os.environ.get(name)
    os.environ[name] = value
    try:
        yield
    finally:
        if before is None:
            del os.environ[name]
        else:
            os.environ[name] = before
