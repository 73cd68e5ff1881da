# The services to which a subnet can be delegated, with the actions that Azure gives them where those are known.
# The rules network.delegation-service-known and network.delegation-actions cite the sources.

Microsoft.Batch/batchAccounts: &plain
  - Microsoft.Network/virtualNetworks/subnets/action
Microsoft.ContainerInstance/containerGroups: *plain
Microsoft.Logic/integrationServiceEnvironments: *plain
Microsoft.ServiceFabricMesh/networks: *plain
Microsoft.Web/hostingEnvironments: *plain
Microsoft.Web/serverFarms: *plain

Microsoft.App/environments: &join
  - Microsoft.Network/virtualNetworks/subnets/join/action
Microsoft.AzureCosmosDB/clusters: *join
Microsoft.ContainerService/managedClusters: *join
Microsoft.DBforMySQL/flexibleServers: *join
Microsoft.DBforMySQL/serversv2: *join
Microsoft.DBforPostgreSQL/flexibleServers: *join
Microsoft.DBforPostgreSQL/serversv2: *join
Microsoft.DBforPostgreSQL/singleServers: *join
Microsoft.DevOpsInfrastructure/pools: *join
Microsoft.LabServices/labplans: *join
Microsoft.MachineLearningServices/workspaces: *join
Microsoft.Network/dnsResolvers: *join
Microsoft.PowerPlatform/vnetaccesslinks: *join
Microsoft.ServiceNetworking/trafficControllers: *join
Microsoft.StreamAnalytics/streamingJobs: *join
Microsoft.Synapse/workspaces: *join
NGINX.NGINXPLUS/nginxDeployments: *join
PaloAltoNetworks.Cloudngfw/firewalls: *join
Qumulo.Storage/fileSystems: *join

Microsoft.ApiManagement/service:
  - Microsoft.Network/virtualNetworks/subnets/join/action
  - Microsoft.Network/virtualNetworks/subnets/prepareNetworkPolicies/action

Microsoft.Databricks/workspaces: &policies
  - Microsoft.Network/virtualNetworks/subnets/join/action
  - Microsoft.Network/virtualNetworks/subnets/prepareNetworkPolicies/action
  - Microsoft.Network/virtualNetworks/subnets/unprepareNetworkPolicies/action
Microsoft.Kusto/clusters: *policies
Microsoft.Sql/managedInstances: *policies

Microsoft.BareMetal/AzureVMware: &interfaces
  - Microsoft.Network/networkinterfaces/*
  - Microsoft.Network/virtualNetworks/subnets/join/action
Microsoft.BareMetal/CrayServers: *interfaces
Microsoft.HardwareSecurityModules/dedicatedHSMs: *interfaces
Microsoft.Netapp/volumes: *interfaces
Oracle.Database/networkAttachments: *interfaces

Microsoft.Orbital/orbitalGateways:
  - Microsoft.Network/publicIPAddresses/join/action
  - Microsoft.Network/virtualNetworks/subnets/join/action
  - Microsoft.Network/virtualNetworks/read
  - Microsoft.Network/publicIPAddresses/read

Microsoft.StoragePool/diskPools:
  - Microsoft.Network/virtualNetworks/read

GitHub.Network/networkSettings: []
Informatica.DataManagement/organizations: []
Microsoft.Apollo/npu: []
Microsoft.App/testClients: []
Microsoft.AVS/PrivateClouds: []
Microsoft.BareMetal/AzureHostedService: []
Microsoft.BareMetal/AzureHPC: []
Microsoft.BareMetal/AzurePaymentHSM: []
Microsoft.BareMetal/MonitoringServers: []
Microsoft.CloudTest/hostedpools: []
Microsoft.CloudTest/images: []
Microsoft.CloudTest/pools: []
Microsoft.Codespaces/plans: []
Microsoft.ContainerService/TestClients: []
Microsoft.DBforMySQL/servers: []
Microsoft.DelegatedNetwork/controller: []
Microsoft.DevCenter/networkConnection: []
Microsoft.DocumentDB/cassandraClusters: []
Microsoft.Fidalgo/networkSettings: []
Microsoft.MessagingConnectors/connectors: []
Microsoft.Network/applicationGateways: []
Microsoft.Network/managedResolvers: []
Microsoft.Network/fpgaNetworkInterfaces: []
Microsoft.Network/networkWatchers.: []
Microsoft.Network/virtualNetworkGateways: []
Microsoft.PowerAutomate/hostedRpa: []
Microsoft.PowerPlatform/enterprisePolicies: []
Microsoft.Singularity/accounts/networks: []
Microsoft.Singularity/accounts/npu: []
Microsoft.Sql/managedInstancesOnebox: []
Microsoft.Sql/managedInstancesStage: []
Microsoft.Sql/managedInstancesTest: []
Microsoft.Sql/servers: []
PureStorage.Block/storagePools: []
