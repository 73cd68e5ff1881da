"""The connection to Docker, or to anything that speaks its API."""

import os
from collections.abc import Iterator
from contextlib import closing, contextmanager

import docker
from docker.errors import APIError, DockerException
from requests import RequestException

from azure_harness.errors import EnvironmentFault

_SECONDS_TO_ANSWER = 300  # Some storage drivers copy the whole image to create a container.


@contextmanager
def connected() -> Iterator[docker.DockerClient]:
    """Whatever goes wrong with the engine inside the block becomes an EnvironmentFault."""
    try:
        client = docker.from_env(timeout=_SECONDS_TO_ANSWER)
    except DockerException as error:
        where = f" at {host}" if (host := os.environ.get("DOCKER_HOST")) else ""
        raise EnvironmentFault(
            f"No container engine answers{where}: {_first_cause(error)}. "
            "Start Docker, or set DOCKER_HOST to the socket of Docker or Podman."
        ) from error
    try:
        with closing(client):
            yield client
    except APIError as error:
        raise EnvironmentFault(f"The container engine refused: {error.explanation or error}") from error
    except (DockerException, RequestException) as error:
        raise EnvironmentFault(f"The container engine failed: {_first_cause(error)}") from error


def chosen_network() -> str | None:
    return os.environ.get("FAKEAZURE_DOCKER_NETWORK") or None


def owner_of_files(client: docker.DockerClient) -> str | None:
    """The user in the container whose files belong to our user outside. Windows has no such ids."""
    if "name=rootless" in (client.info().get("SecurityOptions") or ()):
        return "0:0"
    return f"{os.getuid()}:{os.getgid()}" if hasattr(os, "getuid") else None


def _first_cause(error: BaseException) -> str:
    """The SDK wraps a refused connection in three layers of its libraries' errors."""
    while cause := error.__cause__ or error.__context__:
        error = cause
    return getattr(error, "strerror", None) or str(error)
