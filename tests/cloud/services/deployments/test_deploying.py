import json

import pytest

from tests.support.azure import Azure
from tests.support.deployments import (
    DEPLOYMENTS,
    NETWORKS,
    SECURITY_GROUPS,
    deploy,
    nested,
    network,
    output,
    outputs,
    path,
    request,
    resource,
    security_group,
    subnet,
    template,
)

LOCKS = "Microsoft.Authorization/locks"


def test_a_deployment_is_accepted_polled_listed_and_deleted_without_its_resources(azure):
    body = request(template(security_group("a")))
    answer = azure.cloud.arm("PUT", path(azure), body)
    assert (answer.status, answer.json()["properties"]["provisioningState"]) == (201, "Accepted")
    assert azure.get(answer.headers["Azure-AsyncOperation"]) == {"status": "Succeeded"}
    shown = azure.get(path(azure))["properties"]
    assert shown["outputResources"] == [{"id": azure.id(f"{SECURITY_GROUPS}/a")}]
    assert "outputs" not in shown
    logged = azure.get(f"{azure.group}/deployments/main/operations")["value"]
    assert [one["properties"]["statusCode"] for one in logged] == ["Created", "OK"]
    assert azure.names(azure.id(DEPLOYMENTS)) == ["main"]
    assert azure.cloud.arm("PUT", path(azure), body).status == 200
    azure.delete(path(azure))
    assert [effect.rule for effect in azure.last.effects] == ["deployments.deletion-leaves-resources"]
    assert azure.cloud.arm("GET", path(azure)).json()["error"]["code"] == "DeploymentNotFound"
    assert azure.names(f"{azure.group}/resources") == ["a"]


def test_the_body_that_az_sends_is_read_and_errors_have_its_positions(azure):
    text = b"""{"properties": {"parameters": {}, "mode": "Incremental", template:{ // comment
      "$schema": "s", "contentVersion": "1.0.0.0", "resources": [],
      "parameters": {"p": {"type": "string"}}}}}"""
    error = azure.send("PUT", path(azure), content=text).json()["error"]
    assert "parameter 'p' at line '3' and column '27' is not provided" in error["message"]
    assert error["additionalInfo"][0]["info"]["path"] == "properties.template.parameters.p"
    assert (
        azure.send("PUT", path(azure), content=text.replace(b"{},", b'{"P": {"Value": "x"}},')).status == 201
    )


def test_every_kind_of_copy_with_conditions_and_user_functions(azure):
    hub = network("hub", dependsOn=["groups", "never"])
    guard = {"id": f"[resourceId('{SECURITY_GROUPS}', variables('names')[copyIndex('subnets')])]"}
    each = subnet(
        "[concat('s', copyIndex('subnets', 1))]",
        "[cidrSubnet('10.0.0.0/16', 24, copyIndex('subnets'))]",
        networkSecurityGroup=guard,
    )
    hub["properties"] = {
        "addressSpace": hub["properties"]["addressSpace"],
        "copy": [{"name": "subnets", "count": 2, "input": each}],
    }
    name = {"parameters": [{"name": "n", "type": "int"}], "output": output("[concat('g', parameters('n'))]")}
    document = template(
        hub,
        security_group("[variables('names')[copyIndex()]]", copy={"name": "groups", "count": 2}),
        security_group("never", condition="[false()]"),
        functions=[{"namespace": "my", "members": {"name": name}}],
        variables={"copy": [{"name": "names", "count": 2, "input": "[my.name(copyIndex('names'))]"}]},
        outputs={
            "subnets": {
                "type": "array",
                "copy": {"count": 2, "input": "[reference('hub').subnets[copyIndex()].name]"},
            },
            "hidden": {"condition": False, **output("x")},
        },
    )
    assert outputs(azure, document) == {"subnets": ["s1", "s2"]}
    assert azure.names(azure.id(SECURITY_GROUPS)) == ["g0", "g1"]


def test_references_order_the_work_and_children_and_scopes_get_their_ids(azure):
    child = resource("subnets", "web", properties={"addressPrefix": "10.0.1.0/24"}, dependsOn=["hub"])
    lock = resource(
        LOCKS, "keep", scope=f"{NETWORKS}/hub", properties={"level": "CanNotDelete"}, dependsOn=["web"]
    )
    reader = security_group("a", tags={"where": "[reference('hub', '2023-09-01', 'Full').location]"})
    deploy(azure, template(lock, reader, network("hub", resources=[child])))
    assert azure.get(azure.id(f"{SECURITY_GROUPS}/a"))["tags"] == {"where": "eastus"}
    assert azure.exists(azure.id(f"{NETWORKS}/hub/subnets/web"))
    assert azure.exists(azure.id(f"{NETWORKS}/hub/providers/{LOCKS}/keep"))


def test_symbolic_names_existing_resources_and_definitions(azure):
    deploy(azure, template(network("old")))
    document = template(
        languageVersion="2.0",
        definitions={"size": {"type": "object", "properties": {"n": {"type": "int", "minValue": 1}}}},
        parameters={"size": {"$ref": "#/definitions/size"}, "note": {"type": "string", "nullable": True}},
        resources={
            "last": security_group("z", dependsOn=["many[1]", "known"]),
            "known": {"existing": True, "type": NETWORKS, "apiVersion": "2023-09-01", "name": "old"},
            "many": security_group(
                "[string(copyIndex())]", copy={"name": "many", "count": "[parameters('size').n]"}
            ),
        },
        outputs={
            "space": output("[reference('known').addressSpace.addressPrefixes[0]]"),
            "count": output("[length(references('many'))]", "int"),
        },
    )
    assert outputs(azure, document, {"size": {"n": 2}}) == {"space": "10.0.0.0/16", "count": 2}
    refusal = azure.refused(
        "deployments.parameter-fits", "PUT", path(azure), request(document, {"size": {"n": 0}})
    )
    assert "At 'n': The value should be greater than or equal to '1'" in refusal.error_message


@pytest.mark.parametrize(("scope", "expected"), [("inner", "inside other"), ("outer", "outside rg")])
def test_a_nested_template_is_evaluated_in_the_scope_that_it_names(azure, scope, expected):
    other = azure.add_group("other")
    said = {"said": output("[concat(variables('v'), ' ', resourceGroup().name)]")}
    groups = security_group("[concat('g', copyIndex('each'))]", copy={"name": "each", "count": 2})
    inner = template(network("hub", dependsOn=["each"]), groups, variables={"v": "inside"}, outputs=said)
    document = template(
        nested("module", inner, scope, resourceGroup="other"),
        variables={"v": "outside"},
        outputs={"said": output("[reference('module').outputs.said.value]")},
    )
    assert outputs(azure, document) == {"said": expected}
    assert azure.names(f"{other}/resources") == ["g0", "g1", "hub"]
    assert len(azure.get(path(azure))["properties"]["outputResources"]) == 3


def test_a_subscription_deployment_makes_a_group_and_fills_it(azure):
    inner = template(security_group("a", location="[resourceGroup().location]"))
    group = resource("Microsoft.Resources/resourceGroups", "new", location="westus")
    needs = ["[resourceId('Microsoft.Resources/resourceGroups', 'new')]"]
    deploy(
        azure,
        template(nested("fill", inner, resourceGroup="new", dependsOn=needs), group),
        scope=azure.subscription,
    )
    assert (
        azure.get(azure.id(f"{SECURITY_GROUPS}/a", f"{azure.subscription}/resourceGroups/new"))["location"]
        == "westus"
    )
    moved = request(template()) | {"location": "westus"}
    azure.refused("deployments.location-fixed", "PUT", path(azure, azure.subscription), moved)
    complete = request(template(), mode="Complete")
    azure.refused("deployments.complete-only-at-group", "PUT", path(azure, azure.subscription), complete)


def test_a_failure_halfway_keeps_what_was_made_and_names_the_rule(azure):
    inner = template(
        security_group("made"),
        security_group("bad", location="mars"),
        security_group("later", dependsOn=["bad"]),
    )
    azure.put(path(azure), request(template(nested("module", inner))))
    assert (azure.last.error_code, azure.last.refused_by) == ("DeploymentFailed", "arm.location-known")
    assert "skipped later, which depends on bad" in [effect.text for effect in azure.last.effects]
    (outer,) = azure.get(path(azure))["properties"]["error"]["details"]
    (cause,) = outer["details"][0]["details"]
    assert (outer["code"], cause["code"]) == ("ResourceDeploymentFailure", "BadRequest")
    assert json.loads(cause["message"])["error"]["code"] == "LocationNotAvailableForResourceType"
    assert azure.names(azure.id(SECURITY_GROUPS)) == ["made"]


def test_bad_expressions_that_only_the_run_finds(azure):
    missing = "[reference('a').nothing]"
    failed = deploy(
        azure, template(security_group("a"), security_group("b", tags={"t": missing})), state="Failed"
    )
    assert "Unable to process template language expressions" in failed["error"]["details"][0]["message"]
    failed = deploy(azure, template(security_group("a"), outputs={"o": output(missing)}), state="Failed")
    assert failed["error"]["code"] == "DeploymentOutputEvaluationFailed"


def test_complete_mode_deletes_the_rest_unless_it_is_locked(azure):
    guarded = subnet("s", "10.0.0.0/24", networkSecurityGroup={"id": azure.id(f"{SECURITY_GROUPS}/used")})
    lock = resource(LOCKS, "l", scope=f"{SECURITY_GROUPS}/locked", properties={"level": "CanNotDelete"})
    deploy(azure, template(*map(security_group, ("kept", "used", "locked")), network("hub", guarded), lock))
    deploy(azure, template(security_group("kept"), security_group("used", condition=False)), mode="Complete")
    assert azure.names(f"{azure.group}/resources") == ["kept", "locked"]


def test_a_running_deployment_cannot_be_replaced_but_can_be_cancelled():
    azure, body = Azure(operation_length=5), request(template(security_group("a")))
    azure.put(path(azure), body)
    azure.refused("deployments.one-at-a-time", "PUT", path(azure), body)
    azure.ok("POST", f"{path(azure)}/cancel")
    assert azure.get(path(azure))["properties"]["provisioningState"] == "Canceled"
    azure.refused("deployments.cancel-while-running", "POST", f"{path(azure)}/cancel")
    assert azure.names(azure.id(SECURITY_GROUPS)) == []
    azure.put(path(azure), body)
    for _ in range(5):
        azure.get(azure.group)
    assert azure.get(azure.id(f"{SECURITY_GROUPS}/a"))["properties"]["provisioningState"] == "Succeeded"


def test_what_if_shows_a_lost_subnet_and_changes_nothing(azure):
    deploy(
        azure,
        template(network("hub", subnet("web", "10.0.1.0/24")), security_group("same"), security_group("old")),
    )
    before = azure.cloud.resources()
    body = request(template(network("hub"), security_group("same"), security_group("new")), mode="Complete")
    result = azure.get(azure.cloud.arm("POST", f"{path(azure)}/whatIf", body).headers["Location"])
    changes = result["properties"]["changes"]
    assert [change["changeType"] for change in changes] == ["Modify", "NoChange", "Create", "Delete"]
    (delta,) = changes[0]["delta"]
    assert (delta["path"], delta["children"][0]["propertyChangeType"]) == ("properties.subnets", "Delete")
    assert azure.cloud.resources() == before


def test_a_secure_value_reaches_neither_the_journal_nor_a_get(azure):
    secret = "correct-horse"
    document = template(
        security_group("a", location="[parameters('p')]"), parameters={"p": {"type": "securestring"}}
    )
    shown = deploy(azure, document, {"p": secret}, state="Failed")
    assert shown["parameters"] == {"p": {"type": "SecureString"}}
    azure.get(f"{path(azure)}/operations")
    azure.cloud.arm(
        "PUT", path(azure, f"{azure.subscription}/resourceGroups/none"), request(document, {"p": secret})
    )
    azure.cloud.arm(
        "PUT", path(azure), request(document | {"variables": {"v": "[int(parameters('p'))]"}}, {"p": secret})
    )
    assert secret not in repr(azure.cloud.journal.since(0)) + repr(azure.cloud.resources())


def test_an_export_capitalises_types(azure):
    deploy(azure, template(outputs={"o": output("[string(1)]")}))
    exported = azure.ok("POST", f"{path(azure)}/exportTemplate")["template"]
    assert exported["outputs"] == {"o": output("[string(1)]", "String")}


def test_a_provider_lists_a_generic_type_that_was_deployed(azure):
    deploy(azure, template(resource("Microsoft.Relay/widgets", "n")))
    types = azure.get(f"{azure.subscription}/providers/Microsoft.Relay")["resourceTypes"]
    assert ("widgets", ["2023-09-01"]) in [(one["resourceType"], one["apiVersions"]) for one in types]


def test_an_outer_scoped_template_may_reference_by_its_parents_parameter(azure):
    inner = template(security_group("b", tags={"state": "[reference(parameters('p')).provisioningState]"}))
    document = template(
        nested("module", inner, "outer"), security_group("a"), parameters={"p": {"type": "string"}}
    )
    deploy(azure, document, {"p": "a"})
    assert azure.get(azure.id(f"{SECURITY_GROUPS}/b"))["tags"] == {"state": "Succeeded"}
