"""Webspaces, stamps, and the moves between plans that they allow."""

import re

import pytest

from tests.support.azure import Azure
from tests.support.web import add_app, add_plan, app_body, properties_of

MOVE = "web.move-within-webspace"


@pytest.mark.parametrize(
    ("location", "is_linux", "webspace", "datacentre"),
    [
        ("japanwest", False, "Team-JapanWestwebspace", "os1"),
        ("West US 3", False, "Team-WestUS3webspace", "usw3"),
        ("westus", True, "Team-WestUSwebspace-Linux", "bay"),
    ],
)
def test_group_region_and_system_name_the_webspace(azure, location, is_linux, webspace, datacentre):
    group = azure.add_group("Team")
    plan = properties_of(azure, add_plan(azure, group=group.lower(), location=location, reserved=is_linux))

    assert plan["webSpace"] == webspace
    assert isinstance(plan["serverFarmId"], int)
    assert re.fullmatch(rf"waws-prod-{datacentre}-\d{{3}}_{plan['serverFarmId']}", plan["mdmId"])


def test_a_client_cannot_choose_the_webspace(azure):
    for _ in ("create", "update"):
        assert properties_of(azure, add_plan(azure, webSpace="mine"))["webSpace"] == "rg-EastUSwebspace"


def test_an_app_is_on_its_plans_stamp_whichever_group_it_is_in(azure, plan):
    app = properties_of(azure, add_app(azure, plan, group=azure.add_group("apps")))
    stamp = properties_of(azure, plan)["mdmId"].partition("_")[0]

    assert (app["webSpace"], app["homeStamp"]) == ("rg-EastUSwebspace", stamp)
    assert app["ftpsHostName"] == f"ftps://{stamp}.ftp.azurewebsites.windows.net/site/wwwroot"
    assert app["selfLink"] == (
        f"https://{stamp}.api.azurewebsites.windows.net:454{azure.subscription}"
        "/webspaces/rg-EastUSwebspace/sites/shop"
    )
    assert set(app["outboundIpAddresses"].split(",")) < set(app["possibleOutboundIpAddresses"].split(","))


@pytest.mark.parametrize("member", ["homeStamp", "inboundIpAddress", "outboundIpAddresses"])
def test_stamp_and_addresses_follow_the_webspace(azure, app, member):
    near = add_app(azure, add_plan(azure, "near"), "near")
    far = add_app(azure, add_plan(azure, "far", azure.add_group("other")), "far")

    here, near, far = (properties_of(azure, each)[member] for each in (app, near, far))
    assert here == near != far


def test_the_seed_decides_the_stamp():
    def stamp(seed):
        azure = Azure(seed=seed)
        return properties_of(azure, add_app(azure, add_plan(azure)))["homeStamp"]

    assert stamp(1) == stamp(1) != stamp(2)


@pytest.mark.parametrize("method", ["PUT", "PATCH"])
@pytest.mark.parametrize("differs_in", ["group", "location", "reserved"])
def test_an_app_cannot_leave_its_webspace(azure, app, differs_in, method):
    others = {"group": azure.add_group("other"), "location": "westus", "reserved": True}
    target = add_plan(azure, "target", **{differs_in: others[differs_in]})

    refusal = azure.refused(MOVE, method, app, app_body(target))

    assert refusal.error_code == "Conflict"
    assert refusal.error_message == (
        "Cannot change the site shop to the App Service Plan target due to hosting constraints."
    )


def test_the_refusal_is_the_recorded_body_byte_for_byte(azure, app):
    response = azure.cloud.arm("PUT", app, app_body(add_plan(azure, "far", azure.add_group("other"))))

    message = "Cannot change the site shop to the App Service Plan far due to hosting constraints."
    assert response.status == 409
    assert response.headers["Content-Type"] == "application/json; charset=utf-8"
    assert response.body.decode() == (
        '{"Code":"Conflict","Message":"TEXT","Target":null,"Details":[{"Message":"TEXT"},{"Code":"Conflict"},'
        '{"ErrorEntity":{"ExtendedCode":"59602","MessageTemplate":'
        '"Cannot change the site {0} to the App Service Plan {1} due to hosting constraints.",'
        '"Parameters":["shop","far"],"Code":"Conflict","Message":"TEXT"}}],"Innererror":null}'
    ).replace("TEXT", message)


def test_an_app_moves_within_its_webspace(azure, plan):
    app = add_app(azure, plan, group=azure.add_group("apps"))
    target = add_plan(azure, "target", sku="P1v3")

    moved = azure.put(app, app_body(target))["properties"]

    assert (moved["serverFarmId"], moved["sku"]) == (target, "PremiumV3")
    assert [properties_of(azure, each)["numberOfSites"] for each in (plan, target)] == [0, 1]


def test_a_slot_cannot_leave_its_webspace(azure, plan, app):
    slot = f"{app}/slots/staging"
    azure.put(slot, app_body(plan))

    azure.refused(MOVE, "PUT", slot, app_body(add_plan(azure, "far", azure.add_group("other"))))
    azure.put(slot, app_body(add_plan(azure, "near")))


def test_an_app_made_again_starts_on_any_plan(azure, app):
    target = add_plan(azure, "far", azure.add_group("other"))
    azure.delete(app)

    assert azure.put(app, app_body(target))["properties"]["webSpace"] == "other-EastUSwebspace"


def test_without_the_rule_an_app_moves_anywhere():
    azure = Azure(without_rules=[MOVE])
    app = add_app(azure, add_plan(azure))

    moved = azure.put(app, app_body(add_plan(azure, "far", azure.add_group("other"))))

    assert moved["properties"]["webSpace"] == "other-EastUSwebspace"
