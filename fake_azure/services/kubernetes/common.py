"""What every part of the AKS service shares."""

CLUSTER = "Microsoft.ContainerService/managedClusters"
POOL = f"{CLUSTER}/agentPools"
NETWORK_PROFILE = "properties.networkProfile"
