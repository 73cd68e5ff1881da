namespace: Microsoft.ResourceConnector
shared:
  api_versions: ["2022-10-27"]
types:
  appliances: {delete: {status: 204}}
