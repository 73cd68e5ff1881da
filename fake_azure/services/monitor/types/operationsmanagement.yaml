namespace: Microsoft.OperationsManagement
shared:
  api_versions: [2015-11-01-preview]
types:
  solutions: {location_optional: true, put: {updated: 201}, defaults: {properties: {containedResources: []}}}
