shared:
  api_versions: [2021-09-03-preview, 2022-02-10-preview, "2024-04-03"]
types:
  applicationGroups: {provisioning_state: false}
  applicationGroups/applications: {provisioning_state: false}
  applicationGroups/desktops: {provisioning_state: false}
  hostPools:
    provisioning_state: false
    commands: {retrieveRegistrationToken: {answer: {token: "{key@token}"}}}
  hostPools/sessionHosts: {provisioning_state: false}
  scalingPlans: {provisioning_state: false}
  workspaces: {provisioning_state: false}
