shared:
  api_versions: ["2025-01-01"]
types:
  trafficControllers: {delete: {status: 204}}
  trafficControllers/associations: {inherits_location: true, delete: {status: 204}}
  trafficControllers/frontends: {inherits_location: true, delete: {status: 204}}
  trafficControllers/securityPolicies: {inherits_location: true, delete: {status: 204}}
