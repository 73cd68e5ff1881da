namespace: Microsoft.MobileNetwork
shared:
  api_versions: ["2022-11-01"]
types:
  mobileNetworks: {}
  mobileNetworks/dataNetworks: {inherits_location: true}
  mobileNetworks/services: {inherits_location: true}
  mobileNetworks/simPolicies: {inherits_location: true}
  mobileNetworks/sites: {inherits_location: true}
  mobileNetworks/slices: {inherits_location: true}
  packetCoreControlPlanes: {}
  packetCoreControlPlanes/packetCoreDataPlanes: {inherits_location: true}
  simGroups: {}
