shared:
  api_versions: ["2021-12-01", 2023-12-15-preview, "2025-02-15"]
types:
  domains: {put: {updated: 201}, actions: {listKeys: {key1: "{key@key1}", key2: "{key@key2}"}}}
  domains/topics: {put: {updated: 201}}
  eventSubscriptions: {tracked: false, put: {updated: 201}, patch: {updated: 201}, actions: {getFullUrl: {}}}
  namespaces: {actions: {listKeys: {key1: "{key@key1}", key2: "{key@key2}"}}}
  namespaces/topics: {actions: {listKeys: {key1: "{key@key1}", key2: "{key@key2}"}}}
  partnerConfigurations: {location_optional: true}
  partnerNamespaces: {put: {updated: 201}, actions: {listKeys: {key1: "{key@key1}", key2: "{key@key2}"}}}
  partnerRegistrations: {put: {created: 200}}
  systemTopics: {}
  systemTopics/eventSubscriptions: {put: {updated: 201}, patch: {updated: 201}, actions: {getFullUrl: {}}}
  topics:
    put: {updated: 201}
    delete: {status: 204}
    actions: {listKeys: {key1: "{key@key1}", key2: "{key@key2}"}}
