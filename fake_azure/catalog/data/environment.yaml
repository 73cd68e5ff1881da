# The public cloud's endpoints, as /metadata/endpoints gives them.
name: AzureCloud
portal: https://portal.azure.com
resourceManager: https://management.azure.com/
authentication:
  loginEndpoint: https://login.microsoftonline.com
  audiences: [https://management.core.windows.net/, https://management.azure.com/]
  tenant: common
  identityProvider: AAD
graph: https://graph.windows.net/
graphAudience: https://graph.windows.net/
microsoftGraphResourceId: https://graph.microsoft.com/
activeDirectoryDataLake: https://datalake.azure.net/
appInsightsResourceId: https://api.applicationinsights.io
attestationResourceId: https://attest.azure.net
batch: https://batch.core.windows.net/
gallery: https://gallery.azure.com/
logAnalyticsResourceId: https://api.loganalytics.io
media: https://rest.media.azure.net
ossrDbmsResourceId: https://ossrdbms-aad.database.windows.net
sqlManagement: https://management.core.windows.net:8443/
synapseAnalyticsResourceId: https://dev.azuresynapse.net
suffixes:
  acrLoginServer: azurecr.io
  attestationEndpoint: attest.azure.net
  azureDataLakeAnalyticsCatalogAndJob: azuredatalakeanalytics.net
  azureDataLakeStoreFileSystem: azuredatalakestore.net
  azureFrontDoorEndpointSuffix: azurefd.net
  keyVaultDns: vault.azure.net
  mariadbServerEndpoint: mariadb.database.azure.com
  mhsmDns: managedhsm.azure.net
  mysqlServerEndpoint: mysql.database.azure.com
  postgresqlServerEndpoint: postgres.database.azure.com
  sqlServerHostname: database.windows.net
  storage: core.windows.net
  storageSyncEndpointSuffix: afs.azure.net
  synapseAnalytics: dev.azuresynapse.net
