"""Which resource providers exist, and which a subscription has registered. All start registered."""

from fake_azure.catalog.lookup import namespaces
from fake_azure.core.call import Call
from fake_azure.core.errors import GatewayError
from fake_azure.core.evidence import java_recording
from fake_azure.core.ids import ResourceId
from fake_azure.core.rules import Confidence, Rule

_UNREGISTERED = "unregistered providers"

NAMESPACE_EXISTS = Rule(
    name="arm.namespace-exists",
    says="A path names a resource provider that exists.",
    error=GatewayError(404, "InvalidResourceNamespace", "The resource namespace '{namespace}' is invalid."),
    confidence=Confidence.UNVERIFIED,
    caveat="The catalog lists the namespaces that azurerm uses, and a few more. Switch this off for another.",
)
NAMESPACE_REGISTERED = Rule(
    name="arm.namespace-registered",
    says="A subscription must register a resource provider before it creates that provider's resources.",
    error=GatewayError(
        409,
        "MissingSubscriptionRegistration",
        "The subscription is not registered to use namespace '{namespace}'. See "
        "https://aka.ms/rps-not-found for how to register subscriptions.",
    ),
    evidence=(java_recording("azure-mgmt-resources", "testManageTrafficManager"),),
    confidence=Confidence.RECORDED,
    caveat="The details, from which clients learn what to register, are unverified.",
)


def known_namespace(call: Call, namespace: str) -> str:
    """The namespace as Azure spells it."""
    if namespace.lower() not in namespaces():
        call.refuse(NAMESPACE_EXISTS, namespace=namespace)
    return namespaces().get(namespace.lower(), namespace)


def check_namespace(call: Call, target: ResourceId, resource_type: str) -> None:
    namespace = known_namespace(call, resource_type.partition("/")[0])
    subscription = target.subscription
    if (
        call.request.method == "PUT"
        and subscription
        and not is_registered(call, subscription.name, namespace)
    ):
        detail = {**NAMESPACE_REGISTERED.refusal(namespace=namespace).error, "target": namespace}
        call.refuse(NAMESPACE_REGISTERED, namespace=namespace, details=[detail])


def is_registered(call: Call, subscription: str, namespace: str) -> bool:
    return call.store.table(_UNREGISTERED).get(_key(subscription, namespace)) is None


def register(call: Call, subscription: str, namespace: str) -> None:
    call.store.table(_UNREGISTERED).delete(_key(subscription, namespace))


def unregister(call: Call, subscription: str, namespace: str) -> None:
    call.store.table(_UNREGISTERED).put(_key(subscription, namespace), True)


def _key(subscription: str, namespace: str) -> str:
    return f"{subscription}/{namespace}".lower()
