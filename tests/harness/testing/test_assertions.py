"""Each assertion holds when it should, and otherwise says what was expected and what was found."""

from contextlib import contextmanager

import pytest

from azure_harness.errors import BadInput
from azure_harness.testing import CommandFailed, raises
from tests.support.trees import write_tree

GROUP = "resourceGroups/shop"
NETWORK = f"{GROUP}/providers/Microsoft.Network/virtualNetworks/main"
MODULE = """
variable "text" { default = "first" }
resource "terraform_data" "one" { input = var.text }
resource "terraform_data" "two" { count = var.text == "first" ? 0 : 1 }
output "text" { value = terraform_data.one.output }
"""


@contextmanager
def explains(*texts):
    with pytest.raises(AssertionError) as failure:
        yield
    assert [text for text in texts if text not in str(failure.value)] == [], failure.value


@pytest.fixture
def shop(azure):
    azure.send("PUT", GROUP, {"location": "eastus"})
    return azure


def test_cloud_and_journal(shop):
    shop.assert_holds(name="shop", has={"location": "eastus"})
    shop.assert_requests(method="PUT", name="shop", count=1)
    with explains('expected: shop has location = "westus"', 'actual:   "eastus"'):
        shop.assert_holds(name="shop", has={"location": "westus"})
    with explains("proves nothing. Did you mean 'shop'?"):
        shop.assert_holds(name="shopp", count=0)
    with explains("sends a DELETE", "resourceGroups/shop -> 201"):
        shop.assert_requests(method="DELETE")
    with pytest.raises(ValueError, match="Did you mean 'name'"):
        shop.assert_holds(nme="shop")
    with pytest.raises(ValueError, match="Say which"):
        shop.assert_requests()


def test_effects(shop):
    def network(*names):
        subnets = [{"name": name, "properties": {"addressPrefix": "10.0.1.0/24"}} for name in names]
        space = {"addressPrefixes": ["10.0.0.0/16"]}
        return {"location": "eastus", "properties": {"addressSpace": space, "subnets": subnets}}

    shop.send("PUT", NETWORK, network("web"))
    result = shop.send("PUT", NETWORK, network("app"))
    rule = next(effect.rule for each in result.requests for effect in each.effects)

    result.assert_effects(rule, ["web"])
    with explains("it acted on web"):
        result.assert_effects(rule, ["app"])


def test_raises_by_text_code_and_rule(shop):
    def move():
        shop.send("PUT", GROUP, {"location": "westus"})

    with raises("already exists", code="InvalidResourceGroupLocation", rule="arm.group-location-fixed"):
        move()
    with pytest.raises(CommandFailed, match=r"Refused by rule arm\.group-location-fixed"):
        move()
    with explains('fails with "quota"', "Azure answered 409"), raises("quota"):
        move()
    with explains("its error codes were: InvalidResourceGroupLocation"), raises(code="Conflict"):
        move()
    with explains("refused by arm.group-location-fixed"), raises(rule="network.subnet-within-network"):
        move()
    with explains("none in the block did"), raises():
        shop.send("GET", GROUP)
    with pytest.raises(ValueError, match="Did you mean"), raises(rule="arm.group-location-fixd"):
        move()


def test_a_fault_must_strike(azure):
    with explains("it never did"), azure.fault(match={"method": "PUT"}, throttle={}):
        pass
    assert list(azure.cloud.faults) == []


@pytest.mark.fakeazure("../../../examples/infra", vars={"subnet_prefix": "10.0.7.0/24"}, azurerm="4.74.0")
def test_raises_takes_the_code_of_a_failed_operation_but_not_of_a_routine_404(azure, terraform):
    fault = {"match": {"method": "PUT", "name": "web"}, "fail": {"code": "Unlucky", "message": "No."}}
    with pytest.raises(CommandFailed) as failure, azure.fault(**fault):
        terraform.apply()

    with raises(code="Unlucky"):
        raise failure.value
    failure.value.result.assert_requests(method="GET", code="ResourceGroupNotFound")
    with explains("its error codes were: Unlucky\n"), raises(code="ResourceGroupNotFound"):
        raise failure.value
    azure.assert_requests(method="PUT", name="web", body={"properties.addressPrefix": "10.0.7.0/24"})


@pytest.mark.fakeazure(terraform="1.15.5")
def test_plans_states_and_snapshots(shop, tmp_path):
    module = write_tree(tmp_path, {"main.tf": MODULE, "backend.tf": 'terraform {\n  backend "s3" {}\n}\n'})
    terraform = shop.workspace(module)
    applied = terraform.apply()
    with explains("expected: 2 added", "1 added, 0 changed"):
        applied.assert_counts(added=2)
    with pytest.raises(ValueError, match="expects nothing"):
        applied.assert_counts()
    before = shop.snapshot()

    terraform.vars["text"] = "second"
    plan = terraform.plan()
    plan.assert_counts(to_add=1, to_change=1)
    with explains("plans no changes", 'input: "first" -> "second"'):
        plan.assert_empty()
    with explains("terraform_data.one: replace", "update, changing input"):
        plan.assert_actions({"terraform_data.one": "replace"})
    with explains("the next plan is empty", "terraform_data.two[0]: create"):
        terraform.assert_converged()
    terraform.apply(plan).assert_counts(added=1, changed=1)
    with explains("it holds terraform_data.two[0]"):
        terraform.assert_state({"terraform_data.two": "absent"})

    later = shop.workspace(module)
    later.apply()
    shop.send("DELETE", GROUP)
    terraform.run("workspace", "new", "blue")
    (terraform.folder / "broken.tf").write_text("resource {")
    with pytest.raises(BadInput, match=r"broken\.tf"), raises():
        terraform.apply()

    shop.restore(before)
    shop.assert_holds(name="shop")
    shop.assert_requests(method="DELETE", count=0)
    terraform.assert_state({"terraform_data.two[0]": "absent", "terraform_data.one": "untainted"})
    terraform.assert_converged()
    assert (terraform.outputs, later.state) == ({"text": "first"}, {})
    assert sorted(each.name for each in module.iterdir()) == ["backend.tf", "main.tf"]
