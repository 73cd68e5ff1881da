# The categories that a diagnostic setting can collect, by resource type. The metrics are [AllMetrics] unless given.
# Log names are from Microsoft's list of January 2023, less some that only certain tiers have:
# https://github.com/MicrosoftDocs/azure-docs/blob/0488e71042fbdb81665c9e3eae37ef574d6a9c66/articles/azure-monitor/essentials/resource-logs-categories.md
# Metric names, and the types that have no logs, are unverified.
Microsoft.ApiManagement/service:
  logs: [GatewayLogs, WebSocketConnectionLogs]
Microsoft.App/containerApps:
  logs: []
Microsoft.App/managedEnvironments:
  logs: [ContainerAppConsoleLogs, ContainerAppSystemLogs]
Microsoft.AppConfiguration/configurationStores:
  logs: [Audit, HttpRequest]
Microsoft.Automation/automationAccounts:
  logs: [AuditEvent, DscNodeStatus, JobLogs, JobStreams]
Microsoft.Cache/redis:
  logs: [ConnectedClientList]
Microsoft.Cdn/profiles:
  logs: [AzureCdnAccessLog, FrontDoorAccessLog, FrontDoorHealthProbeLog, FrontDoorWebApplicationFirewallLog]
Microsoft.CognitiveServices/accounts:
  logs: [Audit, RequestResponse, Trace]
Microsoft.Compute/virtualMachines:
  logs: []
Microsoft.Compute/virtualMachineScaleSets:
  logs: []
Microsoft.ContainerRegistry/registries:
  logs: [ContainerRegistryLoginEvents, ContainerRegistryRepositoryEvents]
Microsoft.ContainerService/managedClusters:
  logs: [cloud-controller-manager, cluster-autoscaler, csi-azuredisk-controller, csi-azurefile-controller,
         csi-snapshot-controller, guard, kube-apiserver, kube-audit, kube-audit-admin,
         kube-controller-manager, kube-scheduler]
Microsoft.Databricks/workspaces:
  logs: [accounts, clusters, dbfs, instancePools, jobs, notebook, secrets, sqlPermissions, ssh, unityCatalog,
         workspace]
  metrics: []
Microsoft.DataFactory/factories:
  logs: [ActivityRuns, PipelineRuns, SandboxActivityRuns, SandboxPipelineRuns, SSISIntegrationRuntimeLogs,
         SSISPackageEventMessageContext, SSISPackageEventMessages, SSISPackageExecutableStatistics,
         SSISPackageExecutionComponentPhases, SSISPackageExecutionDataStatistics, TriggerRuns]
Microsoft.DBforMySQL/flexibleServers:
  logs: [MySqlAuditLogs, MySqlSlowLogs]
Microsoft.DBforMySQL/servers:
  logs: [MySqlAuditLogs, MySqlSlowLogs]
Microsoft.DBforPostgreSQL/flexibleServers:
  logs: [PostgreSQLLogs]
Microsoft.DBforPostgreSQL/servers:
  logs: [PostgreSQLLogs, QueryStoreRuntimeStatistics, QueryStoreWaitStatistics]
Microsoft.DocumentDB/databaseAccounts:
  logs: [CassandraRequests, ControlPlaneRequests, DataPlaneRequests, GremlinRequests, MongoRequests,
         PartitionKeyRUConsumption, PartitionKeyStatistics, QueryRuntimeStatistics, TableApiRequests]
  metrics: [Requests]
Microsoft.EventGrid/domains:
  logs: [DataPlaneRequests, DeliveryFailures, PublishFailures]
Microsoft.EventGrid/systemTopics:
  logs: [DeliveryFailures]
Microsoft.EventGrid/topics:
  logs: [DataPlaneRequests, DeliveryFailures, PublishFailures]
Microsoft.EventHub/namespaces:
  logs: [ApplicationMetricsLogs, ArchiveLogs, AutoScaleLogs, CustomerManagedKeyUserLogs,
         EventHubVNetConnectionEvent, KafkaCoordinatorLogs, KafkaUserErrorLogs, OperationalLogs,
         RuntimeAuditLogs]
Microsoft.Insights/components:
  logs: [AppAvailabilityResults, AppBrowserTimings, AppDependencies, AppEvents, AppExceptions, AppMetrics,
         AppPageViews, AppPerformanceCounters, AppRequests, AppSystemEvents, AppTraces]
Microsoft.KeyVault/vaults:
  logs: [AuditEvent, AzurePolicyEvaluationDetails]
Microsoft.Logic/workflows:
  logs: [WorkflowRuntime]
Microsoft.Network/applicationGateways:
  logs: [ApplicationGatewayAccessLog, ApplicationGatewayFirewallLog, ApplicationGatewayPerformanceLog]
Microsoft.Network/azureFirewalls:
  logs: [AZFWApplicationRule, AZFWApplicationRuleAggregation, AZFWDnsQuery, AZFWFatFlow, AZFWFlowTrace,
         AZFWFqdnResolveFailure, AZFWIdpsSignature, AZFWNatRule, AZFWNatRuleAggregation, AZFWNetworkRule,
         AZFWNetworkRuleAggregation, AZFWThreatIntel, AzureFirewallApplicationRule, AzureFirewallDnsProxy,
         AzureFirewallNetworkRule]
Microsoft.Network/bastionHosts:
  logs: [BastionAuditLogs]
Microsoft.Network/expressRouteCircuits:
  logs: [PeeringRouteLog]
Microsoft.Network/frontDoors:
  logs: [FrontdoorAccessLog, FrontdoorWebApplicationFirewallLog]
Microsoft.Network/loadBalancers:
  logs: [LoadBalancerAlertEvent, LoadBalancerProbeHealthStatus]
Microsoft.Network/networkInterfaces:
  logs: []
Microsoft.Network/networkSecurityGroups:
  logs: [NetworkSecurityGroupEvent, NetworkSecurityGroupRuleCounter]
  metrics: []
Microsoft.Network/publicIPAddresses:
  logs: [DDoSMitigationFlowLogs, DDoSMitigationReports, DDoSProtectionNotifications]
Microsoft.Network/trafficManagerProfiles:
  logs: [ProbeHealthStatusEvents]
Microsoft.Network/virtualNetworkGateways:
  logs: [GatewayDiagnosticLog, IKEDiagnosticLog, P2SDiagnosticLog, RouteDiagnosticLog, TunnelDiagnosticLog]
Microsoft.Network/virtualNetworks:
  logs: [VMProtectionAlerts]
Microsoft.Network/vpnGateways:
  logs: [GatewayDiagnosticLog, IKEDiagnosticLog, RouteDiagnosticLog, TunnelDiagnosticLog]
Microsoft.OperationalInsights/workspaces:
  logs: [Audit]
Microsoft.RecoveryServices/vaults:
  logs: [AddonAzureBackupAlerts, AddonAzureBackupJobs, AddonAzureBackupPolicy,
         AddonAzureBackupProtectedInstance, AddonAzureBackupStorage, AzureBackupReport,
         AzureSiteRecoveryEvents, AzureSiteRecoveryJobs, AzureSiteRecoveryProtectedDiskDataChurn,
         AzureSiteRecoveryRecoveryPoints, AzureSiteRecoveryReplicatedItems,
         AzureSiteRecoveryReplicationDataUploadRate, AzureSiteRecoveryReplicationStats, CoreAzureBackup]
  metrics: [Health]
Microsoft.Search/searchServices:
  logs: [OperationLogs]
Microsoft.ServiceBus/namespaces:
  logs: [ApplicationMetricsLogs, OperationalLogs, RuntimeAuditLogs, VNetAndIPFilteringLogs]
Microsoft.Sql/managedInstances:
  logs: [DevOpsOperationsAudit, ResourceUsageStats, SQLSecurityAuditEvents]
Microsoft.Sql/servers:
  logs: []
Microsoft.Sql/servers/databases:
  logs: [AutomaticTuning, Blocks, DatabaseWaitStatistics, Deadlocks, DevOpsOperationsAudit, Errors,
         QueryStoreRuntimeStatistics, QueryStoreWaitStatistics, SQLInsights, SQLSecurityAuditEvents, Timeouts]
  metrics: [Basic, InstanceAndAppAdvanced, WorkloadManagement]
Microsoft.Storage/storageAccounts:
  logs: []
  metrics: [Capacity, Transaction]
Microsoft.Storage/storageAccounts/blobServices:
  logs: [StorageDelete, StorageRead, StorageWrite]
  metrics: [Capacity, Transaction]
Microsoft.Storage/storageAccounts/fileServices:
  logs: [StorageDelete, StorageRead, StorageWrite]
  metrics: [Capacity, Transaction]
Microsoft.Storage/storageAccounts/queueServices:
  logs: [StorageDelete, StorageRead, StorageWrite]
  metrics: [Capacity, Transaction]
Microsoft.Storage/storageAccounts/tableServices:
  logs: [StorageDelete, StorageRead, StorageWrite]
  metrics: [Capacity, Transaction]
Microsoft.Web/serverfarms:
  logs: []
Microsoft.Web/sites:
  logs: [AppServiceAppLogs, AppServiceAuditLogs, AppServiceConsoleLogs, AppServiceHTTPLogs,
         AppServiceIPSecAuditLogs, AppServicePlatformLogs]
  function_app_logs: [FunctionAppLogs]
