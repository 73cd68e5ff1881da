CLUSTER = "Microsoft.HDInsight/clusters/spark"


def test_configurations_come_back_as_strings_and_only_on_request(azure):
    definition = {"kind": "Spark", "configurations": {"gateway": {"restAuthCredential.isEnabled": True}}}
    cluster = azure.put(azure.id(CLUSTER), {"properties": {"clusterDefinition": definition}})
    assert cluster["properties"]["clusterDefinition"] == {"kind": "Spark"}
    assert azure.ok("POST", azure.id(f"{CLUSTER}/configurations")) == {
        "configurations": {"gateway": {"restAuthCredential.isEnabled": "true"}}
    }


def test_monitoring_is_on_between_put_and_delete(azure):
    azure.put(azure.id(CLUSTER), {})
    extension = azure.id(f"{CLUSTER}/extensions/clustermonitoring")
    assert azure.put(extension, {"workspaceId": "logs"})["clusterMonitoringEnabled"] is True
    azure.delete(extension)
    assert azure.get(extension)["clusterMonitoringEnabled"] is False
