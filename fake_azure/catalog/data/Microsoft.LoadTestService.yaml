shared:
  api_versions: ["2022-12-01"]
types:
  loadTests: {delete: {status: 204}}
