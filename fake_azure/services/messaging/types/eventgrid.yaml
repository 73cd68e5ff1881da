namespace: Microsoft.EventGrid
shared:
  api_versions: ["2021-12-01", 2023-12-15-preview, "2025-02-15"]
types:
  domains: &published_to
    put: {updated: 201}
    computed:
      properties.endpoint: "https://{lower_name}.{location}-1.eventgrid.azure.net/api/events"
      properties.metricResourceId: "{guid}"
    defaults: {properties: {inputSchema: EventGridSchema, publicNetworkAccess: Enabled, disableLocalAuth: false}}
    actions: &keys {listKeys: {key1: "{key@key1}", key2: "{key@key2}"}}
  domains/topics: {put: {updated: 201}}
  eventSubscriptions:
    <<: &subscription
      put: {updated: 201}
      patch: {updated: 201}
      write_only: [properties.destination.properties.endpointUrl]
      defaults:
        properties:
          eventDeliverySchema: EventGridSchema
          filter: {subjectBeginsWith: "", subjectEndsWith: ""}
          retryPolicy: {maxDeliveryAttempts: 30, eventTimeToLiveInMinutes: 1440}
      actions:
        getFullUrl: {endpointUrl: "{own:properties.destination.properties.endpointUrl}"}
    tracked: false
  namespaces:
    computed: {properties.topicsConfiguration.hostname: "{lower_name}.{location}-1.eventgrid.azure.net"}
    actions: *keys
  namespaces/topics: {actions: *keys}
  partnerConfigurations: {location_optional: true}
  partnerNamespaces: {<<: *published_to, defaults: {properties: {publicNetworkAccess: Enabled}}}
  partnerRegistrations: {put: {created: 200}, computed: {properties.partnerRegistrationImmutableId: "{guid}"}}
  systemTopics: {computed: {properties.metricResourceId: "{guid}"}}
  systemTopics/eventSubscriptions: *subscription
  topics: {<<: *published_to, delete: {status: 204}}
