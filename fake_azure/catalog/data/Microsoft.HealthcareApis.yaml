shared:
  api_versions: ["2022-12-01", "2024-03-31"]
types:
  services: {delete: {status: 204}}
  workspaces: {location_optional: true}
  workspaces/dicomServices: {inherits_location: true}
  workspaces/fhirServices: {inherits_location: true}
  workspaces/iotConnectors: {inherits_location: true}
  workspaces/iotConnectors/fhirDestinations: {inherits_location: true}
