shared:
  api_versions: ["2019-05-01"]
types:
  integrationAccounts: {location_optional: true, provisioning_state: false, actions: {listCallbackUrl: {}}}
  integrationAccounts/agreements: {inherits_location: true, provisioning_state: false}
  integrationAccounts/assemblies: {inherits_location: true, provisioning_state: false}
  integrationAccounts/batchConfigurations: {inherits_location: true, provisioning_state: false}
  integrationAccounts/certificates: {inherits_location: true, provisioning_state: false}
  integrationAccounts/maps: {inherits_location: true, provisioning_state: false}
  integrationAccounts/partners: {inherits_location: true, provisioning_state: false}
  integrationAccounts/schemas: {inherits_location: true, provisioning_state: false}
  integrationAccounts/sessions: {inherits_location: true, provisioning_state: false}
  integrationServiceEnvironments: {location_optional: true}
  workflows: {location_optional: true, actions: {listCallbackUrl: {relativePathParameters: []}}}
