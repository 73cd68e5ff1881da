"""The way from a request on a store's host to its key-values."""

from collections.abc import Callable

from fake_azure.arm.reading import host_owners
from fake_azure.core.call import Call
from fake_azure.core.hooks import Endpoint, Handler, endpoint
from fake_azure.core.messages import Response
from fake_azure.core.store import Table
from fake_azure.services.appconfig.behaviour import STORE, key_values_of
from fake_azure.services.appconfig.dataplane.access import authorise
from fake_azure.services.dataplanes import refuse_options

_HOSTS = r"[^.]+\.azconfig\.io"
_NOT_MODELLED = ("Accept-Datetime", "snapshot", "tags", "$select", "after")


def serves(methods: str, collection: str) -> Callable[[Handler], Endpoint]:
    """Serve `/COLLECTION/KEY` as `handler(call, key)`. The key may be empty."""

    def declare(handler: Handler) -> Endpoint:
        def serve(call: Call, rest: str) -> Response:
            if rest and not rest.startswith("/"):
                raise call.not_modelled()
            # `rest` has lost its spare slashes, and a key such as `/app/colour` needs them.
            return handler(call, call.request.path.lstrip("/").partition("/")[2])

        return endpoint(_HOSTS, methods, f"/{collection}{{rest...}}")(serve)

    return declare


def admit(call: Call, verb: str) -> Table:
    """The store's key-values, if the caller may read, write or delete them."""
    request = call.request
    call.carries_secrets = True
    stores = host_owners(call, STORE, request.host.partition(".")[0])
    if not stores:
        raise call.rule("appconfig.host-exists").refusal(host=request.host)
    authorise(call, stores[0], verb)
    refuse_options(call, _NOT_MODELLED, "an App Configuration request")
    return key_values_of(call, stores[0].id)
