namespace: Microsoft.ManagedServices
shared:
  api_versions: ["2019-06-01", "2022-10-01"]
types:
  registrationAssignments: {tracked: false, strict_api_versions: true}
  registrationDefinitions: {tracked: false}
