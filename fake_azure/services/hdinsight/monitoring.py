"""A cluster's monitoring is on from the PUT of its extension until the DELETE."""

from fake_azure.core.call import Call
from fake_azure.core.hooks import Write, before_write


@before_write("Microsoft.HDInsight/clusters/extensions")
def enable_monitoring(call: Call, change: Write) -> None:
    change.resource.put("clusterMonitoringEnabled", True)
