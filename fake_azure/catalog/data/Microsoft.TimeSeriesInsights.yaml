shared:
  api_versions: ["2020-05-15"]
types:
  environments: {tracked: false}
  environments/accessPolicies: {provisioning_state: false}
  environments/eventSources: {}
  environments/referenceDataSets: {inherits_location: true}
