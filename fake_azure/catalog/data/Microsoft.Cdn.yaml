shared:
  api_versions: ["2020-09-01", "2021-06-01", "2024-02-01", "2024-09-01", "2025-04-15", "2025-06-01"]
types:
  CdnWebApplicationFirewallPolicies: {location_optional: true}
  profiles: {}
  profiles/afdEndpoints: {inherits_location: true, commands: {purge: {status: 202, poll: both}}}
  profiles/afdEndpoints/routes: {}
  profiles/customDomains: {}
  profiles/endpoints: {inherits_location: true, commands: {purge: {status: 202, poll: both}}}
  profiles/endpoints/customDomains:
    commands: {disableCustomHttps: {status: 202, poll: both}, enableCustomHttps: {status: 202, poll: both}}
  profiles/originGroups: {}
  profiles/originGroups/origins: {}
  profiles/ruleSets: {}
  profiles/ruleSets/rules: {}
  profiles/secrets: {}
  profiles/securityPolicies: {}
