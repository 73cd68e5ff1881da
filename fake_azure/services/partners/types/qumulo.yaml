namespace: Qumulo.Storage
shared:
  api_versions: ["2024-06-19"]
types:
  fileSystems:
    delete: {status: 204}
    write_only: [properties.adminPassword]
