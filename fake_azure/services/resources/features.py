"""A subscription's preview features. Any name is taken for one, and registering it changes nothing else."""

from fake_azure.arm.registration import known_namespace
from fake_azure.core.call import Call
from fake_azure.core.hooks import route
from fake_azure.core.messages import Response, json_response

_FEATURE = "/subscriptions/{subscription}/providers/Microsoft.Features/providers/{namespace}/features/{name}"
_STATES = "feature states"


@route("GET", _FEATURE)
def get_feature(call: Call, subscription: str, namespace: str, name: str) -> Response:
    namespace = known_namespace(call, namespace)
    feature_id = _FEATURE.format(subscription=subscription, namespace=namespace, name=name)
    state = call.store.table(_STATES).get(feature_id.lower()) or "NotRegistered"
    identity = {
        "id": feature_id,
        "name": f"{namespace}/{name}",
        "type": "Microsoft.Features/providers/features",
    }
    return json_response({**identity, "properties": {"state": state}})


@route("POST", _FEATURE + "/register")
def register_feature(call: Call, **names: str) -> Response:
    return _set_state(call, "Registered", names)


@route("POST", _FEATURE + "/unregister")
def unregister_feature(call: Call, **names: str) -> Response:
    return _set_state(call, "Unregistered", names)


def _set_state(call: Call, state: str, names: dict[str, str]) -> Response:
    call.store.table(_STATES).put(_FEATURE.format(**names).lower(), state)
    return get_feature.handle(call, **names)
