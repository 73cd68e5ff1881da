shared:
  api_versions: ["2015-10-31", "2018-06-30", "2019-06-01", 2020-01-13-preview, "2021-06-22", "2022-08-08",
                 "2023-11-01", "2024-10-23"]
types:
  automationAccounts:
    location_optional: true
    provisioning_state: false
    commands: {webHooks/generateUri: {}}
  automationAccounts/certificates: {provisioning_state: false}
  automationAccounts/configurations: {inherits_location: true}
  automationAccounts/connections: {provisioning_state: false}
  automationAccounts/connectionTypes: {provisioning_state: false, put: {updated: 201}}
  automationAccounts/credentials: {provisioning_state: false}
  automationAccounts/hybridRunbookWorkerGroups: {provisioning_state: false, put: {created: 200}}
  automationAccounts/hybridRunbookWorkerGroups/hybridRunbookWorkers:
    provisioning_state: false
    put: {created: 200}
  automationAccounts/jobSchedules: {provisioning_state: false, put: {updated: 201}}
  automationAccounts/modules: {inherits_location: true}
  automationAccounts/nodeConfigurations: {provisioning_state: false}
  automationAccounts/powerShell72Modules: {inherits_location: true}
  automationAccounts/python3Packages: {}
  automationAccounts/runbooks: {inherits_location: true, commands: {publish: {status: 202, poll: both}}}
  automationAccounts/runbooks/draft:
    put: {created: 202, updated: 202, poll: both}
    implicit: [content, testJob]
  automationAccounts/runtimeEnvironments: {inherits_location: true, provisioning_state: false}
  automationAccounts/runtimeEnvironments/packages: {}
  automationAccounts/schedules: {provisioning_state: false}
  automationAccounts/softwareUpdateConfigurations: {}
  automationAccounts/sourceControls: {provisioning_state: false}
  automationAccounts/variables: {provisioning_state: false}
  automationAccounts/watchers: {inherits_location: true, provisioning_state: false}
  automationAccounts/webHooks: {provisioning_state: false}
