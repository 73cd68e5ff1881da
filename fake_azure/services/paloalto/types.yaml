namespace: PaloAltoNetworks.Cloudngfw
shared:
  api_versions: ["2025-10-08"]
types:
  firewalls: {}
  # Changes show at once, so a commit has nothing left to do.
  localRulestacks: {commands: {commit: {status: 202, poll: both}}}
  localRulestacks/certificates: {}
  localRulestacks/fqdnLists: {}
  localRulestacks/localRules: {}
  localRulestacks/prefixLists: {}
