namespace: Microsoft.DevTestLab
shared:
  api_versions: ["2018-09-15"]
types:
  labs:
    location_optional: true
    defaults: {properties: {labStorageType: Premium}}
    computed: &unique {properties.uniqueIdentifier: "{guid}"}
  labs/policySets: {methods: [GET], implicit: ["*"]}
  labs/policySets/policies: {inherits_location: true, computed: *unique}
  labs/schedules: {inherits_location: true, computed: *unique}
  labs/virtualMachines: {inherits_location: true, computed: *unique, write_only: [properties.password]}
  labs/virtualNetworks: {inherits_location: true, computed: *unique}
  schedules: {location_optional: true, computed: *unique}
