"""Resource providers: the list, their types and api-versions, and registration."""

from fake_azure.arm import registration
from fake_azure.catalog.lookup import entries_in, namespaces
from fake_azure.catalog.regions import regions
from fake_azure.core.call import Call
from fake_azure.core.documents import Document
from fake_azure.core.hooks import route
from fake_azure.core.messages import Response, json_response

_PROVIDERS = "/subscriptions/{subscription}/providers"


@route("GET", _PROVIDERS)
def list_providers(call: Call, subscription: str) -> Response:
    """Leaves out the types: every provider start asks for this, and they would load the whole catalog."""
    return json_response({"value": [_summary(call, subscription, name) for name in namespaces().values()]})


@route("GET", _PROVIDERS + "/{namespace}")
def get_provider(call: Call, subscription: str, namespace: str) -> Response:
    return json_response(_describe(call, subscription, namespace))


@route("POST", _PROVIDERS + "/{namespace}/register")
def register(call: Call, subscription: str, namespace: str) -> Response:
    provider = _describe(call, subscription, namespace)
    if provider["registrationState"] != "Registered":
        provider["registrationState"] = "Registering"
    registration.register(call, subscription, namespace)
    return json_response(provider)


@route("POST", _PROVIDERS + "/{namespace}/unregister")
def unregister(call: Call, subscription: str, namespace: str) -> Response:
    registration.unregister(call, subscription, namespace)
    return json_response({**_describe(call, subscription, namespace), "registrationState": "Unregistering"})


def _summary(call: Call, subscription: str, namespace: str) -> Document:
    is_registered = registration.is_registered(call, subscription, namespace)
    return {
        "id": f"/subscriptions/{subscription}/providers/{namespace}",
        "namespace": namespace,
        "registrationState": "Registered" if is_registered else "Unregistered",
        "registrationPolicy": "RegistrationRequired",
        "resourceTypes": [],
    }


def _describe(call: Call, subscription: str, namespace: str) -> Document:
    locations = [region.display_name for region in regions().values()]
    types = [
        {
            "resourceType": entry.type.partition("/")[2],
            "locations": locations if entry.is_tracked else [],
            "apiVersions": list(reversed(entry.api_versions)),
        }
        for entry in entries_in(namespace).values()
    ]
    summary = _summary(call, subscription, registration.known_namespace(call, namespace))
    return {**summary, "resourceTypes": types}
