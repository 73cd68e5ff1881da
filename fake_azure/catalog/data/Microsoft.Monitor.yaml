shared:
  api_versions: ["2023-04-03"]
types:
  accounts: {delete: {status: 204}}
