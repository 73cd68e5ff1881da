namespace: Microsoft.LoadTestService
shared:
  api_versions: ["2022-12-01"]
types:
  loadTests:
    delete: {status: 204}
    computed: {properties.dataPlaneURI: "{guid}.{location}.cnt-prod.loadtesting.azure.com"}
