"""What Azure does for a cluster."""

CLUSTER = "Microsoft.ContainerService/managedClusters"
POOL = f"{CLUSTER}/agentPools"
NETWORK_PROFILE = "properties.networkProfile"
