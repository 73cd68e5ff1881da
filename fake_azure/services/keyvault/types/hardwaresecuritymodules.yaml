namespace: Microsoft.HardwareSecurityModules
shared:
  api_versions: ["2021-11-30"]
types:
  dedicatedHSMs: {}
