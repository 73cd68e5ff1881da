"""Apps and their slots: names, plans and what a write keeps."""

import re

import pytest

from tests.support.azure import Azure
from tests.support.web import add_app, add_plan, app_body, app_id, plan_id, properties_of

UNIQUE = "web.app-name-unique"


def availability(azure, name, kind="Microsoft.Web/sites"):
    path = f"{azure.subscription}/providers/Microsoft.Web/checknameavailability"
    return azure.ok("POST", path, {"name": name, "type": kind}, "2023-01-01")


def test_an_app_is_made_at_once_with_azures_defaults(azure, plan):
    response = azure.cloud.arm("PUT", app_id(azure, "Shop"), app_body(plan.replace("farms", "Farms")))

    app = response.json()
    assert response.status == 200
    assert (app["name"], app["kind"], app["location"]) == ("Shop", "app", "East US")
    recorded = {
        "serverFarmId": plan,
        "state": "Running",
        "sku": "Standard",
        "clientAffinityEnabled": True,
        "httpsOnly": False,
        "hostNames": ["shop.azurewebsites.net"],
        "enabledHostNames": ["shop.azurewebsites.net", "shop.scm.azurewebsites.net"],
    }
    assert recorded.items() <= app["properties"].items()
    assert "provisioningState" not in app["properties"]
    assert re.fullmatch("[0-9A-F]{64}", app["properties"]["customDomainVerificationId"])


def test_an_app_takes_its_system_from_its_plan(azure):
    app = azure.get(add_app(azure, add_plan(azure, reserved=True)))

    assert (app["kind"], app["properties"]["reserved"]) == ("app,linux", True)


def test_an_apps_plan_must_exist(azure):
    refusal = azure.refused("web.plan-exists", "PUT", app_id(azure), app_body(plan_id(azure)))

    assert (refusal.status, refusal.error_code) == (404, "NotFound")
    assert refusal.error_message == "Cannot find serverFarm with name plan."
    assert '"Parameters":["serverFarm","plan"]' in refusal.response_body
    assert azure.exists(add_app(azure, add_plan(azure)))


def test_another_kind_of_resource_is_no_plan(azure, app):
    azure.refused("web.plan-exists", "PUT", app_id(azure, "second"), app_body(app))


def test_a_bare_name_means_a_plan_in_the_apps_group(azure, plan):
    assert properties_of(azure, add_app(azure, "PLAN"))["serverFarmId"] == plan


def test_a_name_is_taken_in_every_group_until_its_app_is_deleted(azure, plan, app):
    group = azure.add_group("other")
    add_app(azure, plan, "shop2", group)

    refusal = azure.refused(UNIQUE, "PUT", app_id(azure, "SHOP", group), app_body(plan))

    assert refusal.error_code == "Conflict"
    assert refusal.error_message == "Website with given name SHOP already exists."
    azure.delete(app)
    assert azure.exists(add_app(azure, plan, "SHOP", group))


@pytest.mark.parametrize("kind", ["Site", "Microsoft.Web/sites"])
def test_a_client_can_ask_whether_a_name_is_free(azure, app, kind):
    assert availability(azure, "free", kind) == {"nameAvailable": True, "reason": "", "message": ""}
    taken = availability(azure, "Shop", kind)
    assert (taken["nameAvailable"], taken["reason"]) == (False, "AlreadyExists")
    assert "'Shop'" in taken["message"]


def test_without_the_rule_a_name_is_always_free():
    azure = Azure(without_rules=[UNIQUE])
    plan = add_plan(azure)
    add_app(azure, plan)

    assert availability(azure, "shop")["nameAvailable"]
    assert azure.exists(add_app(azure, plan, group=azure.add_group("other")))


def test_a_put_keeps_what_it_leaves_out(azure, plan):
    app = add_app(azure, plan, httpsOnly=True, siteConfig={"alwaysOn": True})

    kept = azure.put(app, {"location": "eastus"})["properties"]

    assert (kept["serverFarmId"], kept["httpsOnly"], kept["siteConfig"]["alwaysOn"]) == (plan, True, True)


def test_sending_an_app_back_changes_none_of_its_configuration(azure, plan):
    app = add_app(azure, plan, siteConfig={"ftpsState": "Disabled", "alwaysOn": True})
    before = azure.get(f"{app}/config/web")

    azure.put(app, azure.get(app))

    assert azure.get(f"{app}/config/web") == before


def test_only_stop_and_start_change_the_state(azure, plan, app):
    azure.cloud.arm("POST", f"{app}/stop")
    assert azure.put(app, app_body(plan, state="Running"))["properties"]["state"] == "Stopped"

    azure.cloud.arm("POST", f"{app}/start")
    assert properties_of(azure, app)["state"] == "Running"


def test_a_slot_is_named_after_its_app_and_goes_with_it(azure, plan, app):
    slot = azure.put(f"{app}/slots/staging", {"location": "eastus"})

    assert slot["name"] == "shop/staging"
    assert slot["properties"]["defaultHostName"] == "shop-staging.azurewebsites.net"
    assert slot["properties"]["serverFarmId"] == plan
    azure.delete(app)
    assert not azure.exists(slot["id"])
