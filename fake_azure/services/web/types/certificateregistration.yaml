namespace: Microsoft.CertificateRegistration
shared:
  api_versions: ["2021-02-01", "2021-03-01", "2022-09-01", "2023-12-01"]
types:
  certificateOrders: {}
