shared:
  api_versions: ["2021-08-01", "2022-08-01", "2024-05-01"]
types:
  gateways: {delete: {status: 204}}
  service: {commands: {portalsettings/delegation/listSecrets: {answer: {validationKey: "{key@validation}"}}}}
  service/apis: {provisioning_state: false}
  service/apis/diagnostics: {provisioning_state: false}
  service/apis/operations: {provisioning_state: false}
  service/apis/operations/policies: {provisioning_state: false}
  service/apis/operations/tags: {provisioning_state: false}
  service/apis/policies: {provisioning_state: false}
  service/apis/releases: {provisioning_state: false}
  service/apis/schemas: {provisioning_state: false}
  service/apis/tagDescriptions: {provisioning_state: false}
  service/apis/tags: {provisioning_state: false}
  service/apiVersionSets: {provisioning_state: false}
  service/authorizationServers:
    provisioning_state: false
    actions:
      listSecrets: {clientSecret: "{key@clientsecret}", resourceOwnerPassword: "{key@resourceownerpassword}"}
  service/backends: {provisioning_state: false}
  service/caches: {provisioning_state: false}
  service/certificates: {provisioning_state: false}
  service/diagnostics: {provisioning_state: false}
  service/gateways: {provisioning_state: false}
  service/gateways/apis: {}
  service/gateways/certificateAuthorities: {provisioning_state: false}
  service/gateways/hostnameConfigurations: {provisioning_state: false}
  service/groups: {provisioning_state: false}
  service/groups/users: {provisioning_state: false}
  service/identityProviders:
    provisioning_state: false
    actions: {listSecrets: {clientSecret: "{key@clientsecret}"}}
  service/loggers: {provisioning_state: false}
  service/namedValues: {}
  service/notifications/recipientEmails: {provisioning_state: false}
  service/notifications/recipientUsers: {provisioning_state: false}
  service/openidConnectProviders:
    provisioning_state: false
    actions: {listSecrets: {clientSecret: "{key@clientsecret}"}}
  service/policies: {provisioning_state: false}
  service/policyFragments: {}
  service/portalsettings:
    provisioning_state: false
    put: {created: 200}
    patch: {updated: 204}
    implicit: [delegation, signin, signup]
  service/products: {provisioning_state: false}
  service/products/apis: {provisioning_state: false}
  service/products/groups: {provisioning_state: false}
  service/products/policies: {provisioning_state: false}
  service/products/tags: {provisioning_state: false}
  service/schemas: {provisioning_state: false}
  service/subscriptions:
    provisioning_state: false
    actions: {listSecrets: {primaryKey: "{key@primary}", secondaryKey: "{key@secondary}"}}
  service/tags: {provisioning_state: false}
  service/templates: {provisioning_state: false}
  service/tenant:
    provisioning_state: false
    put: {created: 200}
    actions: {listSecrets: {primaryKey: "{key@primary}", secondaryKey: "{key@secondary}"}}
  service/users: {provisioning_state: false}
  service/workspaces: {provisioning_state: false}
  service/workspaces/apiVersionSets: {provisioning_state: false}
  service/workspaces/certificates: {provisioning_state: false}
  service/workspaces/namedValues: {}
  service/workspaces/policies: {provisioning_state: false}
  service/workspaces/policyFragments: {}
