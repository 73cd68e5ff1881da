namespace: Microsoft.ServiceFabric
shared:
  api_versions: ["2021-05-01", "2021-06-01", "2024-04-01"]
types:
  clusters:
    put: {created: 200}
    computed:
      properties.clusterId: "{guid@cluster}"
      properties.clusterEndpoint: "https://{location}.servicefabric.azure.com/runtime/clusters/{guid@cluster}"
      properties.clusterState: WaitingForNodes
  managedClusters:
    put: {created: 200}
    computed:
      properties.clusterId: "{guid}"
      properties.fqdn: "{own:properties.dnsName}.{location}.cloudapp.azure.com"
    write_only: [properties.adminPassword]
  managedClusters/nodeTypes: {put: {created: 200}}
