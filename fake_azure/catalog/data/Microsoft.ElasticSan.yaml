shared:
  api_versions: ["2023-01-01"]
types:
  elasticSans: {}
  elasticSans/volumeGroups: {}
  elasticSans/volumeGroups/volumes: {}
