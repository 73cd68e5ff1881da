namespace: Microsoft.Chaos
shared:
  api_versions: ["2023-11-01"]
types:
  experiments: {patch: {updated: 202, poll: both}, delete: {status: 202, poll: both}}
  targets: {tracked: false, provisioning_state: false, put: {created: 200}}
  targets/capabilities: {provisioning_state: false, put: {created: 200}}
