"""How many extra nodes a pool may have while it is upgraded."""

from fake_azure.core.call import Call
from fake_azure.core.errors import ErrorForm
from fake_azure.core.evidence import azurerm_issue, issue, source
from fake_azure.core.hooks import Write
from fake_azure.core.rules import Confidence, Rule
from fake_azure.services.kubernetes.versions import numbers_of
from fake_azure.services.members import choice

SURGE_IS_FILLED_IN = Rule(
    name="kubernetes.default-max-surge",
    says="From Kubernetes 1.28, a node pool that sets no max surge gets 10%, unless it is a spot pool.",
    evidence=(
        source("Azure/AKS", "CHANGELOG.md"),
        azurerm_issue(24020),
        issue("Azure/terraform-azurerm-aks", 522),
    ),
    confidence=Confidence.REPORTED,
    caveat="That an update which leaves the value out keeps the earlier one, whatever it was, is inferred.",
)
SPOT_HAS_NO_SURGE = Rule(
    name="kubernetes.spot-pool-has-no-max-surge",
    says="A spot node pool cannot set a max surge.",
    error=ErrorForm(
        400,
        "InvalidParameter",
        "The value of parameter agentPoolProfile.upgrade.maxSurge is invalid. Error details: "
        "Spot pools can't set max surge. Please see https://aka.ms/aks-naming-rules for more details.",
    ),
    evidence=(azurerm_issue(19355), issue("XenitAB/terraform-modules", 755)),
    confidence=Confidence.REPORTED,
    caveat="No source shows the answer to a max surge of 0, so the fake accepts it.",
)

_SURGE = "properties.upgradeSettings.maxSurge"
_UNAVAILABLE = "properties.upgradeSettings.maxUnavailable"
_NONE = (None, "", "0", "0%")
_DEFAULT, _DEFAULT_SINCE = "10%", (1, 28)


def settle_surge(call: Call, write: Write, version: str) -> None:
    pool = write.resource
    surge = pool.read(_SURGE, str)
    if choice(pool, "properties.scaleSetPriority") == "spot":
        if surge not in _NONE:
            call.refuse(SPOT_HAS_NO_SURGE)
        return
    is_chosen = surge or pool.read(_UNAVAILABLE, str) not in _NONE
    if not is_chosen and numbers_of(version) >= _DEFAULT_SINCE and call.enforces(SURGE_IS_FILLED_IN):
        surge = (write.previous and write.previous.read(_SURGE, str)) or _DEFAULT
        pool.put(_SURGE, surge)
        call.note(SURGE_IS_FILLED_IN, pool.id, f"set the max surge of {pool.name} to {surge}")
