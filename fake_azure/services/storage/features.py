"""Features that an account's SKU or hierarchical namespace rules out."""

from fake_azure.arm.reading import require
from fake_azure.core.call import Call
from fake_azure.core.errors import ErrorForm
from fake_azure.core.evidence import azurerm_issue
from fake_azure.core.hooks import Phase, Write, on_write
from fake_azure.core.rules import Confidence, Rule
from fake_azure.services.storage.common import SERVICES, SHARE
from fake_azure.services.storage.plane.errors import HEADER_FORM

_SMALLEST_PREMIUM_SHARE = 100
_FLAT_ONLY = {"Versioning": "properties.isVersioningEnabled", "ChangeFeed": "properties.changeFeed.enabled"}

PREMIUM_SHARE_SIZE = Rule(
    name="storage.premium-share-size",
    says="A file share in a Premium_LRS or Premium_ZRS account is at least 100 GiB.",
    error=HEADER_FORM.error,
    evidence=(azurerm_issue(4782), azurerm_issue(23545)),
    confidence=Confidence.REPORTED,
    caveat="The answer is the file service's. That Resource Manager passes it on is recalled.",
)
NEEDS_FLAT_NAMESPACE = Rule(
    name="storage.feature-needs-flat-namespace",
    says="Blob versioning and the change feed cannot be turned on with a hierarchical namespace.",
    error=ErrorForm(409, "FeatureNotSupportedForAccount", "{feature} is not supported for the account."),
    evidence=(azurerm_issue(19414), azurerm_issue(32722)),
    confidence=Confidence.REPORTED,
    caveat="The code and the message are those that other unsupported features get.",
)


@on_write(Phase.VALIDATE, SHARE)
def check_share_size(call: Call, write: Write) -> None:
    sku = require(call, write.resource.id.top).read("sku.name", str) or ""
    size = write.resource.read("properties.shareQuota", int)
    if sku.startswith("Premium_") and size and size < _SMALLEST_PREMIUM_SHARE:
        call.refuse(PREMIUM_SHARE_SIZE)


@on_write(Phase.VALIDATE, SERVICES["blob"])
def check_blob_features(call: Call, write: Write) -> None:
    if require(call, write.resource.id.top).read("properties.isHnsEnabled", bool):
        for feature, path in _FLAT_ONLY.items():
            if write.resource.read(path, bool):
                call.refuse(NEEDS_FLAT_NAMESPACE, feature=feature)
