namespace: Microsoft.DataBoxEdge
shared:
  api_versions: ["2022-03-01"]
types:
  dataBoxEdgeDevices:
    provisioning_state: false
    put: {created: 200}
    defaults:
      tags: {}
      kind: AzureStackEdge
      properties: {dataBoxEdgeDeviceStatus: ReadyToSetup, deviceType: DataBoxEdgeDevice, deviceLocalCapacity: 0}
  dataBoxEdgeDevices/orders: {provisioning_state: false, put: {created: 202, updated: 202, poll: both}}
