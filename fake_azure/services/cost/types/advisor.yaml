namespace: Microsoft.Advisor
shared:
  api_versions: ["2023-01-01"]
types:
  recommendations/suppressions: {provisioning_state: false, put: {created: 200}, delete: {status: 204}}
