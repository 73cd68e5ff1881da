shared:
  api_versions: ["2019-06-01", "2022-10-01"]
types:
  registrationAssignments: {tracked: false, depth: rules}
  registrationDefinitions: {tracked: false}
