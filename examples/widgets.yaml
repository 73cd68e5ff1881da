namespace: Contoso.Widgets
shared:
  api_versions: ["2024-01-01"]
types:
  widgets:
    put: {poll: status}
    defaults:
      properties: {tier: Basic}
    computed:
      properties.endpoint: "https://{lower_name}.widgets.example"
    write_only: [properties.password]
    actions:
      listKeys: {primaryKey: "{key:32}"}
  widgets/settings:
    implicit: [default]
    put: {created: 200}
