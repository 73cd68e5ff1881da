"""A Spring service's tier, which follows from its SKU."""

from fake_azure.core.call import Call
from fake_azure.core.hooks import Phase, Write, on_write
from fake_azure.services.springapps.switches import SERVICE

_TIERS = {"B0": "Basic", "S0": "Standard", "E0": "Enterprise"}


@on_write(Phase.DEFAULT, SERVICE)
def name_tier(call: Call, write: Write) -> None:
    service = write.resource
    if not service.read("sku.tier", str):
        service.put("sku.tier", _TIERS.get(service.read("sku.name", str) or ""))
