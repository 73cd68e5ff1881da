"""What an account's kind and SKU decide: whether it can exist, its defaults and its endpoints."""

from fake_azure.catalog.lookup import entry_for
from fake_azure.catalog.regions import find_region, normalise
from fake_azure.core import documents
from fake_azure.core.call import Call
from fake_azure.core.documents import Document
from fake_azure.core.errors import ErrorForm
from fake_azure.core.evidence import azurerm_issue, issue
from fake_azure.core.hooks import Phase, Write, on_write
from fake_azure.core.resource import Resource
from fake_azure.core.rules import Confidence, Rule
from fake_azure.services.storage.common import ACCOUNT, SUFFIX
from fake_azure.services.storage.names import check_name

_STANDARD = ("Standard_LRS", "Standard_GRS", "Standard_RAGRS")
_ZONAL = ("Standard_ZRS", "Standard_GZRS", "Standard_RAGZRS")
_PREMIUM = ("Premium_LRS", "Premium_ZRS")
_PROVISIONED = tuple(f"StandardV2_{copies}" for copies in ("LRS", "ZRS", "GRS", "GZRS"))
_SKUS_BY_KIND = {
    "Storage": (*_STANDARD, "Standard_ZRS", "Premium_LRS"),
    "StorageV2": (*_STANDARD, *_ZONAL, *_PREMIUM),
    "BlobStorage": _STANDARD,
    "BlockBlobStorage": _PREMIUM,
    "FileStorage": (*_PREMIUM, *_PROVISIONED, "PremiumV2_LRS", "PremiumV2_ZRS"),
}
_SKUS = tuple(sku for skus in _SKUS_BY_KIND.values() for sku in skus)
# By kind, and whether the account is premium.
_ENDPOINTS = {
    ("Storage", False): ("blob", "queue", "table", "file"),
    ("Storage", True): ("blob",),
    ("StorageV2", False): ("dfs", "web", "blob", "queue", "table", "file"),
    ("StorageV2", True): ("web", "blob"),
    ("BlobStorage", False): ("dfs", "blob", "table"),
    ("BlockBlobStorage", True): ("dfs", "web", "blob"),
    ("FileStorage", False): ("file",),
    ("FileStorage", True): ("file",),
}
_FIXED_SWITCHES = ("isHnsEnabled", "isNfsV3Enabled", "encryption.requireInfrastructureEncryption")
_KEPT_SETTINGS = ("accessTier", "allowSharedKeyAccess", "publicNetworkAccess")
# A wrong type is refused as it is written, and not at each data request.
_READ_BY_PLANES: dict[str, type] = {
    **dict.fromkeys(("allowSharedKeyAccess", "allowBlobPublicAccess", "supportsHttpsTrafficOnly"), bool),
    **dict.fromkeys(_FIXED_SWITCHES, bool),
    **dict.fromkeys(("publicNetworkAccess", "accessTier", "largeFileSharesState"), str),
}
_SECONDARY = ("secondaryLocation", "statusOfSecondary", "secondaryEndpoints")

SKU_REQUIRED = Rule(
    name="storage.sku-required",
    says="A new account names its SKU.",
    error=ErrorForm(
        400, "MissingRequiredAccountProperty", "Account property {name} is required for the request."
    ),
    confidence=Confidence.UNVERIFIED,
    fixed=True,
)
KNOWN_VALUES = Rule(
    name="storage.known-values",
    says="A kind, a SKU, an access level, a key name and the terms of a SAS have values that exist.",
    error=ErrorForm(
        400, "InvalidValuesForRequestParameters", "Values for request parameters are invalid: {names}."
    ),
    confidence=Confidence.UNVERIFIED,
    fixed=True,
)
SKU_SUITS_KIND = Rule(
    name="storage.sku-suits-kind",
    says="Each kind of account is offered with some SKUs only.",
    error=KNOWN_VALUES.error,
    confidence=Confidence.UNVERIFIED,
)
FIXED_AT_CREATION = Rule(
    name="storage.fixed-at-creation",
    says="An account keeps its hierarchical namespace, NFS setting and infrastructure encryption, "
    "and its kind changes only to StorageV2.",
    error=ErrorForm(
        400,
        "AccountPropertyCannotBeUpdated",
        "The property '{name}' was specified in the input, but it cannot be updated as it is read-only.",
    ),
    evidence=(issue("Azure-Samples/azure-search-openai-demo", 1826), issue("jenkins-infra/azure", 125)),
    confidence=Confidence.REPORTED,
    caveat="Reported for the hierarchical namespace, and recalled for the rest.",
)
SKU_CONVERSION = Rule(
    name="storage.sku-conversion",
    says="An update changes neither an account's performance tier nor whether it is zone-redundant.",
    error=ErrorForm(
        400, "StorageAccountTypeConversionNotAllowed", "Storage account type cannot be changed to {sku}."
    ),
    evidence=(azurerm_issue(110), azurerm_issue(6526)),
    confidence=Confidence.REPORTED,
    caveat="The message is the one reported for the tier, in 2017.",
)


@on_write(Phase.DEFAULT, ACCOUNT)
def settle_account(call: Call, write: Write) -> None:
    account = write.resource
    if write.previous:
        _keep_omitted_settings(write, write.previous)
    else:
        check_name(call, account.id)
    for name, expected in _READ_BY_PLANES.items():
        account.read(f"properties.{name}", expected)
    kind, sku = _settle_kind_and_sku(call, account)
    if write.previous:
        _check_fixed_settings(call, account, write.previous)
    if kind in ("StorageV2", "BlobStorage") and sku.startswith("Standard"):
        documents.fill(account.body, {"properties": {"accessTier": "Hot"}})
    _set_endpoints(call, account, _ENDPOINTS.get((kind, sku.startswith("Premium")), ("blob",)), sku)


def known_value(resource: Resource, path: str, choices: tuple[str, ...]) -> str:
    """The value as Azure spells it, which the resource is given too."""
    sent = (resource.read(path, str) or "").lower()
    value = next((choice for choice in choices if choice.lower() == sent), None)
    if value is None:
        raise KNOWN_VALUES.refusal(names=path.removeprefix("properties."))
    resource.put(path, value)
    return value


def _keep_omitted_settings(write: Write, previous: Resource) -> None:
    """A PUT over an account updates it, so what it leaves out does not return to its default."""
    names = (*entry_for(ACCOUNT).defaults["properties"], *_KEPT_SETTINGS, *_FIXED_SWITCHES)
    for path in ("kind", "sku", *(f"properties.{name}" for name in names)):
        kept = documents.find(previous.body, path)
        if kept is not None and documents.find(write.sent, path) is None:
            write.resource.put(path, kept)


def _settle_kind_and_sku(call: Call, account: Resource) -> tuple[str, str]:
    # Before 2016 there was one kind, and the SKU was called the account type.
    if not (sent_sku := account.read("sku.name", str) or account.read("properties.accountType", str)):
        raise SKU_REQUIRED.refusal(name="sku")
    account.put("sku", {"name": sent_sku})
    documents.fill(account.body, {"kind": "Storage"})
    kind, sku = known_value(account, "kind", tuple(_SKUS_BY_KIND)), known_value(account, "sku.name", _SKUS)
    if sku not in _SKUS_BY_KIND[kind]:
        call.refuse(SKU_SUITS_KIND, names="kind, sku")
    account.put("sku.tier", "Premium" if sku.startswith("Premium") else "Standard")
    return kind, sku


def _check_fixed_settings(call: Call, account: Resource, previous: Resource) -> None:
    before, after = _fixed_settings(previous), _fixed_settings(account)
    if before["kind"] in ("Storage", "BlobStorage") and after["kind"] == "StorageV2":
        del before["kind"]
    for name, value in before.items():
        if after[name] != value:
            rule = SKU_CONVERSION if name == "sku" else FIXED_AT_CREATION
            call.refuse(rule, name=name.rpartition(".")[2], sku=account.body["sku"]["name"])


def _fixed_settings(account: Resource) -> Document:
    sku = account.body["sku"]
    switches = {name: bool(account.read(f"properties.{name}", bool)) for name in _FIXED_SWITCHES}
    return {"kind": account.body["kind"], "sku": (sku["tier"], sku["name"].endswith("ZRS")), **switches}


def _set_endpoints(call: Call, account: Resource, services: tuple[str, ...], sku: str) -> None:
    location, copies = normalise(account.read("location", str) or ""), sku.partition("_")[2]
    zone = call.seeds.number(1, 40, location, "static website zone")

    def urls(label: str, offered: tuple[str, ...]) -> Document:
        domains = {service: f"z{zone}.web" if service == "web" else service for service in offered}
        return {service: f"https://{label}.{domain}.{SUFFIX}/" for service, domain in domains.items()}

    endpoints = urls(account.name, services)
    for routing in ("Microsoft", "Internet"):
        if account.read(f"properties.routingPreference.publish{routing}Endpoints", bool):
            routed = tuple(one for one in services if routing == "Microsoft" or one not in ("queue", "table"))
            endpoints[f"{routing.lower()}Endpoints"] = urls(
                f"{account.name}-{routing.lower()}routing", routed
            )
    account.put("properties.primaryEndpoints", endpoints)
    for name in _SECONDARY:
        account.pop(f"properties.{name}")
    if "G" in copies:
        region = find_region(location)
        account.put("properties.secondaryLocation", (region and region.pair) or location)
        account.put("properties.statusOfSecondary", "available")
    if copies.startswith("RA"):
        readable = tuple(service for service in services if service != "file")
        account.put("properties.secondaryEndpoints", urls(f"{account.name}-secondary", readable))
