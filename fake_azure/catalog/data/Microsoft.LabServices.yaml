shared:
  api_versions: ["2022-08-01"]
types:
  labPlans: {}
  labs: {}
  labs/schedules: {}
  labs/users: {}
