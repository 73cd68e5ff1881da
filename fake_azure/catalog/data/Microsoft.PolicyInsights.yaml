shared:
  api_versions: ["2021-10-01"]
types:
  remediations: {tracked: false, commands: {cancel: {}}}
