"""The browser knows a resource by its key, which is its id in lower case."""

from collections.abc import Iterator

from azure_harness.results.secrets import Secrets


def key_of(resource_id: str, secrets: Secrets) -> str:
    return secrets.hide_id(resource_id).lower().rstrip("/")


def holders_of(key: str) -> Iterator[str]:
    """Whatever might hold it, nearest first."""
    while key := "/".join(key.split("/")[:-2]):
        yield key


def type_of(resource_id: str) -> str:
    _, found, rest = resource_id.rpartition("/providers/")
    namespace, *segments = rest.split("/")
    return "/".join([namespace, *segments[::2]]) if found else "Microsoft.Resources/resourceGroups"
