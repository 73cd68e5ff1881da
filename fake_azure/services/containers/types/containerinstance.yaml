namespace: Microsoft.ContainerInstance
shared:
  api_versions: ["2021-10-01", "2025-09-01"]
types:
  containerGroups:
    location_optional: true
    defaults: {properties: {sku: Standard, restartPolicy: Always, initContainers: []}}
    computed: {properties.instanceView: {events: [], state: Running}}
    each:
      properties.containers.properties: {defaults: {ports: [], environmentVariables: []}}
    concealed:
      - properties.containers.properties.environmentVariables.secureValue
      - properties.initContainers.properties.environmentVariables.secureValue
      - properties.imageRegistryCredentials.password
      - properties.volumes.azureFile.storageAccountKey
      - properties.diagnostics.logAnalytics.workspaceKey
