# Valid resources for the rules' examples. The first of each type is its smallest body.
samples:
  log_workspace:
    type: Microsoft.OperationalInsights/workspaces
  diagnostic_setting:
    type: Microsoft.Insights/diagnosticSettings
    parent: $log_workspace
    body: {properties.workspaceId: $log_workspace, properties.logs: [{category: Audit, enabled: true}]}
