samples:
  aks_cluster:
    type: Microsoft.ContainerService/managedClusters
    body: {properties.dnsPrefix: shop}
  node_pool:
    type: Microsoft.ContainerService/managedClusters/agentPools
    name: workers
    body: {properties.count: 1, properties.vmSize: Standard_D2s_v3}
