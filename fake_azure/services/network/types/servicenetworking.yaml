namespace: Microsoft.ServiceNetworking
shared:
  api_versions: ["2025-01-01"]
types:
  trafficControllers:
    delete: {status: 204}
    computed: {properties.configurationEndpoints: ["{hex:32}.alb.azure.com"]}
  trafficControllers/associations: {inherits_location: true, delete: {status: 204}}
  trafficControllers/frontends:
    inherits_location: true
    delete: {status: 204}
    computed: {properties.fqdn: "{label:16}.fz{number:2}.alb.azure.com"}
  trafficControllers/securityPolicies: {inherits_location: true, delete: {status: 204}}
