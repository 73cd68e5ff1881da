namespace: Microsoft.DevCenter
shared:
  api_versions: ["2025-02-01"]
types:
  devCenters:
    delete: {status: 204}
    computed: {properties.devCenterUri: "https://{tenant}-{lower_name}.{location}.devcenter.azure.com/"}
  devCenters/attachedNetworks: {delete: {status: 204}}
  devCenters/catalogs: {delete: {status: 204}}
  devCenters/devBoxDefinitions: {inherits_location: true, delete: {status: 204}}
  devCenters/environmentTypes: {}
  devCenters/galleries: {delete: {status: 204}}
  networkConnections: {delete: {status: 204}}
  projects: {delete: {status: 204}}
  projects/environmentTypes: {inherits_location: true}
  projects/pools: {inherits_location: true, delete: {status: 204}}
