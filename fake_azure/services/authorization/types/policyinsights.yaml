namespace: Microsoft.PolicyInsights
shared:
  api_versions: ["2021-10-01"]
types:
  remediations:
    tracked: false
    defaults: {properties: {resourceDiscoveryMode: ExistingNonCompliant}}
    # No resource is remediated.
    computed: {properties.deploymentStatus: {totalDeployments: 0, successfulDeployments: 0, failedDeployments: 0}}
    commands: {cancel: {sets: {properties.provisioningState: Canceled}, answer: resource}}
