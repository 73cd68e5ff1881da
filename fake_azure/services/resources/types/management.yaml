namespace: Microsoft.Management
shared:
  strict_api_versions: true
  api_versions: ["2017-08-31-preview", "2018-03-01-preview", "2020-05-01", "2021-04-01", "2023-04-01"]
  tracked: false
  provisioning_state: false
  put: {created: 200}
types:
  managementGroups:
    delete: {status: 204}
    read_only: [properties.children]
  managementGroups/subscriptions:
    methods: [GET, PUT, DELETE]
