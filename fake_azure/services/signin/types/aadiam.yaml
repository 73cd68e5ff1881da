namespace: Microsoft.AADIAM
shared:
  api_versions: ["2017-04-01"]
types:
  diagnosticSettings: {tracked: false, provisioning_state: false, put: {created: 200}}
