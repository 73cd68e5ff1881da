namespace: Microsoft.ScVmm
shared:
  api_versions: ["2023-10-07"]
types:
  availabilitySets: {delete: {status: 204}}
  clouds: {delete: {status: 204}}
  virtualMachineInstances: {tracked: false, delete: {status: 204}}
  virtualMachineInstances/guestAgents: {}
  virtualMachineTemplates: {delete: {status: 204}}
  virtualNetworks: {delete: {status: 204}}
  vmmServers: {delete: {status: 204}, write_only: [properties.credentials.password]}
  vmmServers/inventoryItems: {provisioning_state: false}
