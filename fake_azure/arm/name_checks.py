"""What any provider answers about names, unless a service of its own serves the path."""

from functools import partial

from fake_azure.catalog.lookup import entries_in
from fake_azure.core import documents
from fake_azure.core.call import Call
from fake_azure.core.hooks import Handler
from fake_azure.core.ids import ResourceId
from fake_azure.core.messages import Response, json_response


def name_check_handler(call: Call, target: ResourceId, rest: tuple[str, ...]) -> Handler | None:
    """Serves `checkNameAvailability` and its variants, for a whole provider or in one of its regions."""
    action = (rest[-1] if rest else target.name).lower()
    if call.request.method != "POST" or not (action.startswith("check") and "nameavailab" in action):
        return None
    if len(rest) == 3 and rest[0].lower() == "providers":
        return partial(_check, namespace=rest[1])
    if target.type.lower() == f"{target.namespace.lower()}/locations":
        return partial(_check, namespace=target.namespace)
    return None


def _check(call: Call, namespace: str) -> Response:
    name, asked = documents.read(call.body, "name", str) or "", documents.read(call.body, "type", str)
    types = [key for key in entries_in(namespace) if key.count("/") == 1]
    if asked:
        types = [asked if asked.lower().startswith(f"{namespace.lower()}/") else f"{namespace}/{asked}"]
    if any(call.store.named(resource_type, name) for resource_type in types):
        message = f"The name '{name}' is already in use."
        return json_response(
            {"nameAvailable": False, "available": False, "reason": "AlreadyExists", "message": message}
        )
    # Providers differ in what they call the answer.
    return json_response({"nameAvailable": True, "available": True})
