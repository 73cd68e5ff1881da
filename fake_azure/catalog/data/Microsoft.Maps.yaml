shared:
  api_versions: ["2021-02-01", "2023-06-01"]
types:
  accounts: {actions: {listKeys: {primaryKey: "{key@primary}", secondaryKey: "{key@secondary}"}}}
  accounts/creators: {inherits_location: true}
