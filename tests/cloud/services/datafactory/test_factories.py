import pytest


@pytest.fixture
def factory(azure):
    return azure.put(azure.id("Microsoft.DataFactory/factories/one"), {"location": "eastus"})["id"]


def test_a_dataset_gains_no_members(azure, factory):
    sent = {"properties": {"type": "Binary"}}
    assert azure.put(f"{factory}/datasets/files", sent)["properties"] == sent["properties"]


def test_a_repository_is_set_through_the_region(azure, factory):
    path = f"{azure.subscription}/providers/Microsoft.DataFactory/locations/eastus/configureFactoryRepo"
    repository = {"type": "FactoryGitHubConfiguration", "repositoryName": "etl"}
    azure.ok("POST", path, {"factoryResourceId": factory, "repoConfiguration": repository}, "2018-06-01")
    assert azure.get(factory)["properties"]["repoConfiguration"] == repository
    assert azure.cloud.arm("POST", path, {"factoryResourceId": f"{factory}x"}, "2018-06-01").status == 404
    assert azure.cloud.arm("POST", path, {"factoryResourceId": azure.group}, "2018-06-01").status == 400


@pytest.mark.parametrize(
    ("properties", "state"),
    [
        ({"type": "Managed"}, "Online"),
        ({"type": "SelfHosted"}, "NeedRegistration"),
        ({"type": "Managed", "typeProperties": {"ssisProperties": {}}}, "Initial"),
    ],
)
def test_a_new_runtimes_state_follows_its_kind(azure, factory, properties, state):
    runtime = azure.put(f"{factory}/integrationRuntimes/one", {"properties": properties})["id"]
    assert azure.ok("POST", f"{runtime}/getStatus")["properties"]["state"] == state


def test_interactive_query_keeps_its_minutes_when_disabled(azure, factory):
    runtime = azure.put(f"{factory}/integrationRuntimes/one", {"properties": {"type": "Managed"}})["id"]
    azure.ok("POST", f"{runtime}/enableInteractiveQuery", {"autoTerminationMinutes": 10})
    azure.ok("POST", f"{runtime}/disableInteractiveQuery")
    details = azure.ok("POST", f"{runtime}/getStatus")["properties"]["typeProperties"]
    assert details["interactiveQuery"] == {"status": "Disabled", "autoTerminationMinutes": 10}


@pytest.mark.parametrize("method", ["PUT", "DELETE"])
def test_a_trigger_is_stopped_before_it_changes(azure, factory, method):
    trigger, body = f"{factory}/triggers/nightly", {"properties": {"type": "ScheduleTrigger"}}
    azure.put(trigger, body)
    azure.ok("POST", f"{trigger}/start")
    azure.refused("datafactory.trigger-stopped-first", method, trigger, body)
    azure.ok("POST", f"{trigger}/stop")
    azure.ok(method, trigger, body)


def test_a_factory_is_deleted_with_its_started_triggers(azure, factory):
    azure.put(f"{factory}/triggers/nightly", {"properties": {"type": "ScheduleTrigger"}})
    azure.ok("POST", f"{factory}/triggers/nightly/start")
    azure.delete(factory)
    assert not azure.exists(factory)
