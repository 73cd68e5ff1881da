namespace: Microsoft.HDInsight
shared:
  api_versions: [2018-06-01-preview, "2021-06-01"]
types:
  clusters:
    location_optional: true
    location: display
    put: {created: 200}
    defaults: {properties: {computeIsolationProperties: {enableComputeIsolation: false}}}
    computed:
      properties.clusterId: "{hex:32}"
      properties.clusterState: Running
      properties.connectivityEndpoints:
        - {name: SSH, protocol: TCP, location: "{lower_name}-ssh.azurehdinsight.net", port: 22}
        - {name: HTTPS, protocol: TCP, location: "{lower_name}.azurehdinsight.net", port: 443}
    concealed:
      - properties.computeProfile.roles.osProfile.linuxOperatingSystemProfile.password
      - properties.storageProfile.storageaccounts.key
    write_only: [properties.clusterDefinition.configurations, properties.securityProfile.domainUserPassword]
  clusters/applications: {put: {created: 200}}
  clusters/extensions:
    put: {created: 200}
    provisioning_state: false
    implicit: [clustermonitoring, azureMonitor]
    defaults: {clusterMonitoringEnabled: false}
    write_only: [primaryKey]
