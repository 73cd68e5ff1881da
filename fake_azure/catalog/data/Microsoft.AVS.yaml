shared:
  api_versions: ["2022-05-01"]
types:
  privateClouds: {}
  privateClouds/authorizations: {}
  privateClouds/clusters: {}
  privateClouds/clusters/dataStores: {}
