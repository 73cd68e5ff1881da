shared:
  api_versions: ["2025-10-08"]
types:
  firewalls: {}
  localRulestacks: {commands: {commit: {status: 202, poll: both}}}
  localRulestacks/certificates: {}
  localRulestacks/fqdnLists: {}
  localRulestacks/localRules: {}
  localRulestacks/prefixLists: {}
