shared:
  api_versions: ["2022-03-01", "2025-07-01"]
types:
  containerApps: {actions: {listSecrets: {value: []}}}
  jobs: {actions: {listSecrets: {value: []}}}
  managedEnvironments: {}
  managedEnvironments/certificates: {inherits_location: true, put: {created: 200}}
  managedEnvironments/daprComponents: {put: {created: 200}, actions: {listSecrets: {value: []}}}
  managedEnvironments/managedCertificates: {inherits_location: true}
  managedEnvironments/storages: {provisioning_state: false, put: {created: 200}}
