namespace: Microsoft.AutoManage
shared:
  api_versions: ["2022-05-04"]
types:
  configurationProfileAssignments: {tracked: false, provisioning_state: false}
  configurationProfiles: {provisioning_state: false}
