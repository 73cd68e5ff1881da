namespace: Microsoft.Blueprint
shared:
  api_versions: [2018-11-01-preview]
types:
  blueprintAssignments: {tracked: false, put: {updated: 201}, delete: {status: 204}}
  blueprints: {tracked: false, provisioning_state: false, put: {updated: 201}}
