"""A cluster's configurations and monitoring."""

from fake_azure.core import documents
from fake_azure.core.call import Call
from fake_azure.core.hooks import Phase, Write, action, on_write
from fake_azure.core.messages import Response, json_response
from fake_azure.core.resource import Resource

_CLUSTER = "Microsoft.HDInsight/clusters"


@action(_CLUSTER, "POST", "configurations")
def list_configurations(call: Call, cluster: Resource) -> Response:
    """Every value comes back as a string."""
    call.carries_secrets = True
    sent = cluster.private.get("write_only", {}).get("properties.clusterDefinition.configurations")
    files = {
        file: {name: one if isinstance(one, str) else documents.dump(one) for name, one in values.items()}
        for file, values in (sent.items() if isinstance(sent, dict) else ())
        if isinstance(values, dict)
    }
    return json_response({"configurations": files})


@on_write(Phase.DERIVE, f"{_CLUSTER}/extensions")
def enable_monitoring(call: Call, write: Write) -> None:
    """Monitoring is on from the PUT of its extension until the DELETE."""
    write.resource.put("clusterMonitoringEnabled", True)
