shared:
  api_versions: ["2018-09-15"]
types:
  labs: {location_optional: true}
  labs/policySets: {methods: [GET], implicit: ["*"]}
  labs/policySets/policies: {inherits_location: true}
  labs/schedules: {inherits_location: true}
  labs/virtualMachines: {inherits_location: true}
  labs/virtualNetworks: {inherits_location: true}
  schedules: {location_optional: true}
