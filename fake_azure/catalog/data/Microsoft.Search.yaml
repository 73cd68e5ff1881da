shared:
  api_versions: ["2022-09-01", "2025-05-01"]
types:
  searchServices:
    actions:
      listAdminKeys: {primaryKey: "{key@primary}", secondaryKey: "{key@secondary}"}
      listQueryKeys: {value: []}
  searchServices/sharedPrivateLinkResources: {put: {created: 200}, delete: {status: 204}}
