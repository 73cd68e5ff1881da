"""The tenant, its subscriptions and their regions."""

from fake_azure.catalog.regions import Region, normalise, regions
from fake_azure.core.call import Call
from fake_azure.core.documents import Document
from fake_azure.core.hooks import route
from fake_azure.core.ids import GROUP, TENANT
from fake_azure.core.messages import Response, json_response

# Each with its home region. They are recalled, and unverified.
_EXTENDED_ZONES = {"Los Angeles": "westus", "Perth": "australiaeast"}


@route("GET", "/tenants")
def list_tenants(call: Call) -> Response:
    tenant = _tenant(call)
    return json_response(
        {"value": [{"id": f"/tenants/{tenant}", "tenantId": tenant, "tenantCategory": "Home"}]}
    )


@route("GET", "/subscriptions")
def list_subscriptions(call: Call) -> Response:
    in_use = (group.id.parent.name.lower() for group in call.store.scan(TENANT, GROUP))
    names = call.settings.subscriptions or dict.fromkeys((call.settings.identity.subscription_id, *in_use))
    return json_response({"value": [describe_subscription(call, name) for name in names]})


@route("GET", "/subscriptions/{subscription}")
def get_subscription(call: Call, subscription: str) -> Response:
    return json_response(describe_subscription(call, subscription))


@route("GET", "/subscriptions/{subscription}/locations")
def list_locations(call: Call, subscription: str) -> Response:
    call.is_sample = True
    locations = [_describe_region(subscription, region) for region in regions().values()]
    if call.request.query.get("includeExtendedLocations", "").lower() == "true":
        locations += [_describe_extended_zone(subscription, *zone) for zone in _EXTENDED_ZONES.items()]
    return json_response({"value": locations})


def describe_subscription(call: Call, subscription: str) -> Document:
    return {
        "id": f"/subscriptions/{subscription}",
        "subscriptionId": subscription,
        "tenantId": _tenant(call),
        "displayName": "fakeazure",
        "state": "Enabled",
        "authorizationSource": "RoleBased",
        "managedByTenants": [],
        "subscriptionPolicies": {
            "locationPlacementId": "Public_2014-09-01",
            "quotaId": "PayAsYouGo_2014-09-01",
            "spendingLimit": "Off",
        },
    }


def _tenant(call: Call) -> str:
    return call.caller.tenant_id if call.caller else call.settings.identity.tenant_id


def _describe_extended_zone(subscription: str, display_name: str, home: str) -> Document:
    name = normalise(display_name)
    return {
        "id": f"/subscriptions/{subscription}/locations/{name}",
        "name": name,
        "type": "EdgeZone",
        "displayName": display_name,
        "metadata": {"regionType": "Physical", "homeLocation": home},
    }


def _describe_region(subscription: str, region: Region) -> Document:
    locations = f"/subscriptions/{subscription}/locations"
    zones = [{"logicalZone": zone, "physicalZone": f"{region.name}-az{zone}"} for zone in "123"]
    return {
        "id": f"{locations}/{region.name}",
        "name": region.name,
        "type": "Region",
        "displayName": region.display_name,
        "regionalDisplayName": f"({region.geography}) {region.display_name}",
        "metadata": {
            "regionType": "Physical",
            "geographyGroup": region.geography,
            "pairedRegion": [{"name": region.pair, "id": f"{locations}/{region.pair}"}]
            if region.pair
            else [],
        },
        **({"availabilityZoneMappings": zones} if region.has_zones else {}),
    }
