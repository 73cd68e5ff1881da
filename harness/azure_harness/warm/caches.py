"""What azurerm remembers for the life of its process. docs/speed.md names the source files."""

import re
from collections.abc import Iterable
from fnmatch import fnmatchcase

from fake_azure import Cloud, Exchange, Match

_CACHED_TYPES = re.compile(
    r"Microsoft\.(Storage/storageAccounts|KeyVault/(vaults|managedHSMs)|AppConfiguration/configurationStores)",
    re.IGNORECASE,
)
_PROVIDER_LIST = re.compile(r"/subscriptions/[^/]+/providers/?", re.IGNORECASE)
_REGISTRATION = re.compile(r"/subscriptions/[^/]+/providers/[^/]+/(un)?register/?", re.IGNORECASE)
_NOT_REGISTERED = re.compile(r'"(NotRegistered|Unregistered|Unregistering|Registering)"')
_LOCATION = re.compile(r'location"?\s*[=:]\s*"([\w -]+)"')


def holds_cached_types(cloud: Cloud) -> bool:
    """A provider caches only what it finds, so in a cloud without these a plan leaves nothing behind."""
    return any(_CACHED_TYPES.search(resource["id"]) for resource in cloud.resources())


def could_catch_start_up(match: Match) -> bool:
    """Whether a fault might mean a call that a process makes once, such as signing in.

    Those calls are GETs and POSTs, and none is about a group or a resource.
    """
    methods = {match.method.upper()} if isinstance(match.method, str) else set(map(str.upper, match.method))
    is_resource = bool(match.type) and not fnmatchcase(
        "microsoft.resources/subscriptions", str(match.type).lower()
    )
    return not (is_resource or match.group or (methods and methods.isdisjoint({"GET", "POST"})))


def touches_cached_types(exchange: Exchange) -> bool:
    return any(_CACHED_TYPES.search(text) for text in (exchange.path, *exchange.query.values()))


def unsettles_registration(exchange: Exchange) -> bool:
    """Whether the list of resource providers, which a process reads only once, may differ next time."""
    if _PROVIDER_LIST.fullmatch(exchange.path):
        return exchange.status >= 400 or bool(_NOT_REGISTERED.search(exchange.response_body))
    return bool(_REGISTRATION.fullmatch(exchange.path))


def lists_locations(exchange: Exchange) -> bool:
    return exchange.path.endswith("/metadata/endpoints") and '"locations"' in exchange.response_body


def names_unknown_location(sources: Iterable[str], listed: str) -> bool:
    """A new process lets any location through validation. One that has seen the list does not."""
    named = {name.replace(" ", "").lower() for source in sources for name in _LOCATION.findall(source)}
    return any(f'"{name}"' not in listed for name in named - {"global"})
