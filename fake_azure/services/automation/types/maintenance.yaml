namespace: Microsoft.Maintenance
shared:
  api_versions: [2022-07-01-preview, "2023-04-01"]
types:
  configurationAssignments: {tracked: false, provisioning_state: false, put: {created: 200}}
  maintenanceConfigurations: {location_optional: true, provisioning_state: false, put: {created: 200}}
