namespace: Microsoft.HealthcareApis
shared:
  api_versions: ["2022-12-01", "2024-03-31"]
types:
  services:
    delete: {status: 204}
    defaults:
      properties:
        publicNetworkAccess: Enabled
        cosmosDbConfiguration: {offerThroughput: 1000}
        authenticationConfiguration:
          authority: "https://login.microsoftonline.com/{tenant}"
          audience: "https://{name}.azurehealthcareapis.com"
          smartProxyEnabled: false
  workspaces:
    location_optional: true
    defaults: {properties: {publicNetworkAccess: Enabled}}
  workspaces/dicomServices:
    inherits_location: true
    defaults: {properties: {publicNetworkAccess: Enabled, enableDataPartitions: false}}
    computed:
      properties.serviceUrl: "https://{parent_name}-{name}.dicom.azurehealthcareapis.com"
      properties.authenticationConfiguration:
        authority: "https://login.microsoftonline.com/{tenant}"
        audiences: ["https://dicom.azurehealthcareapis.com/", "https://dicom.healthcareapis.azure.com"]
  workspaces/fhirServices:
    inherits_location: true
    defaults: {properties: {publicNetworkAccess: Enabled}}
  workspaces/iotConnectors: {inherits_location: true}
  workspaces/iotConnectors/fhirDestinations: {inherits_location: true}
