"""The children of an account that are called `default`: service settings, and the life-cycle policy."""

from fake_azure.arm.reading import CHILD_NOT_FOUND
from fake_azure.core import documents
from fake_azure.core.call import Call
from fake_azure.core.documents import Document
from fake_azure.core.errors import ErrorForm
from fake_azure.core.hooks import Access, Phase, Stage, Write, guard, on_read, on_write
from fake_azure.core.resource import Resource
from fake_azure.core.rules import Confidence, Rule
from fake_azure.services.members import number_at
from fake_azure.services.storage.common import MANAGEMENT_POLICY, SERVICES, offers

_RETAINS = "properties.deleteRetentionPolicy.enabled"

SERVICE_OFFERED = Rule(
    name="storage.service-offered",
    says="An account has only the services of its kind and SKU.",
    error=ErrorForm(400, "FeatureNotSupportedForAccount", "{service} is not supported for the account."),
    confidence=Confidence.UNVERIFIED,
)
POLICY_RULES = Rule(
    name="storage.policy-rules",
    says="A life-cycle policy has 1 to 100 rules, each with a name of its own and an action.",
    error=ErrorForm(400, "InvalidManagementPolicyRule", "ManagementPolicy rule {name} is invalid. {reason}"),
    confidence=Confidence.UNVERIFIED,
    caveat="The reasons are in the fake's own words.",
)


@guard(Stage.PROVIDER)
def check_service_is_offered(call: Call, access: Access) -> None:
    for service, service_type in SERVICES.items():
        account = call.store.get(access.target.top) if access.target.within(service_type) else None
        if account and not offers(account, service):
            call.refuse(SERVICE_OFFERED, service=service.title())


@on_write(Phase.NAME, *SERVICES.values(), MANAGEMENT_POLICY)
def check_is_default(call: Call, write: Write) -> None:
    if write.resource.name.lower() != "default":
        raise CHILD_NOT_FOUND(id=write.resource.id)


@on_write(Phase.DEFAULT, *SERVICES.values())
def keep_omitted_settings(call: Call, write: Write) -> None:
    write.resource.pop("sku")
    for name, value in (write.previous.body["properties"] if write.previous else {}).items():
        if documents.find(write.sent, f"properties.{name}") is None:
            write.resource.put(f"properties.{name}", value)


@on_write(Phase.VALIDATE, *SERVICES.values())
def check_setting_types(call: Call, write: Write) -> None:
    """Refuses a wrong type now, and not when the service's own host shows it."""
    if not isinstance(documents.find(write.resource.body, _RETAINS), str):  # Templates may give text.
        write.resource.read(_RETAINS, bool)
    number_at(write.resource, "properties.deleteRetentionPolicy.days")
    write.resource.read("properties.defaultServiceVersion", str)
    for rule in write.resource.read_list("properties.cors.corsRules", dict):
        documents.read(rule, "maxAgeInSeconds", int)
        for name in ("allowedOrigins", "allowedMethods", "allowedHeaders", "exposedHeaders"):
            documents.read_list(rule, name, str)


@on_read(SERVICES["blob"], SERVICES["file"])
def show_sku(call: Call, service: Resource, document: Document) -> None:
    if account := call.store.get(service.id.parent):
        document["sku"] = account.body["sku"]


@on_write(Phase.VALIDATE, MANAGEMENT_POLICY)
def check_policy(call: Call, write: Write) -> None:
    rules = write.resource.read_list("properties.policy.rules", dict)
    if not 1 <= len(rules) <= 100:
        call.refuse(POLICY_RULES, name="list", reason="A policy has 1 to 100 rules.")
    names = [documents.read(rule, "name", str) for rule in rules]
    for name, rule in zip(names, rules, strict=True):
        if not name or names.count(name) > 1:
            call.refuse(POLICY_RULES, name=name, reason="Each rule needs a name of its own.")
        if not documents.read(rule, "definition.actions", dict):
            call.refuse(POLICY_RULES, name=name, reason="A rule needs an action.")
        documents.fill(rule, {"enabled": True})
