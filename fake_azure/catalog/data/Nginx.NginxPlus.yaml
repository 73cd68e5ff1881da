shared:
  api_versions: ["2022-08-01", 2024-11-01-preview]
types:
  nginxDeployments: {location_optional: true}
  nginxDeployments/apiKeys: {provisioning_state: false}
  nginxDeployments/certificates: {inherits_location: true}
  nginxDeployments/configurations: {inherits_location: true}
