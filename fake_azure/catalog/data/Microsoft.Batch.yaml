shared:
  api_versions: ["2022-10-01", "2024-07-01"]
types:
  batchAccounts: {put: {created: 200}, actions: {listKeys: {}}}
  batchAccounts/applications: {provisioning_state: false, put: {created: 200}}
  batchAccounts/certificates: {put: {created: 200}}
  batchAccounts/pools: {put: {created: 200}, commands: {stopResize: {}}}
