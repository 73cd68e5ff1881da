shared:
  api_versions: ["2022-02-05", 2022-04-30-preview]
types:
  IotHubs: {location_optional: true, actions: {listkeys: {value: []}}}
  IotHubs/certificates: {provisioning_state: false}
  IotHubs/eventHubEndpoints: {methods: [GET], implicit: ["*"]}
  IotHubs/eventHubEndpoints/ConsumerGroups: {provisioning_state: false, put: {created: 200}}
  provisioningServices: {actions: {listKeys: {value: []}}}
  provisioningServices/certificates: {provisioning_state: false, put: {created: 200}}
