shared:
  api_versions: ["2023-03-01", "2024-05-01"]
types:
  configurationStores: {actions: {listKeys: {value: []}}}
  configurationStores/replicas: {inherits_location: true}
