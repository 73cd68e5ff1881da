"""The URLs that start a workflow."""


def test_only_a_trigger_in_the_definition_has_a_url(azure):
    body = {"location": "eastus", "properties": {"definition": {"triggers": {"order": {"type": "Request"}}}}}
    workflow = azure.put(azure.id("Microsoft.Logic/workflows/shop"), body)

    url = azure.ok("POST", f"{workflow['id']}/triggers/order/listCallbackUrl")["value"]

    assert url.startswith(f"{workflow['properties']['accessEndpoint']}/triggers/order/paths/invoke?")
    assert azure.cloud.arm("POST", f"{workflow['id']}/triggers/other/listCallbackUrl").status == 404
