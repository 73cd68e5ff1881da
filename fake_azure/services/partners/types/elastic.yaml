namespace: Microsoft.Elastic
shared:
  api_versions: ["2020-07-01", "2023-06-01"]
types:
  monitors:
    defaults: {properties: {monitoringStatus: Enabled}}
    computed:
      properties.elasticProperties.elasticCloudUser:
        id: "{number:5}{number:5@user}"
        emailAddress: "{own:properties.userInfo.emailAddress}"
      properties.elasticProperties.elasticCloudDeployment:
        name: "{name}"
        deploymentId: "{hex:32}"
        azureSubscriptionId: "{subscription}"
        elasticsearchRegion: "azure-{location}"
        elasticsearchServiceUrl: "https://{hex:32}.{location}.azure.elastic-cloud.com"
        kibanaServiceUrl: "https://{hex:32}.{location}.azure.elastic-cloud.com:9243"
  monitors/tagRules: {put: {created: 200}}
