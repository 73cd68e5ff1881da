namespace: Microsoft.StreamAnalytics
shared:
  api_versions: ["2020-03-01", 2021-10-01-preview]
types:
  clusters: {location_optional: true, computed: {properties.clusterId: "{guid}"}}
  clusters/privateEndpoints: {provisioning_state: false}
  streamingJobs:
    location_optional: true
    location: display
    defaults:
      properties:
        compatibilityLevel: "1.0"
        contentStoragePolicy: SystemAccount
        dataLocale: en-US
        jobState: Created
        jobType: Cloud
    computed: {properties.jobId: "{guid}", properties.createdDate: "{timestamp}"}
    read_only: [properties.transformation]
    write_only: [properties.jobStorageAccount.accountKey]
    commands:
      start:
        status: 202
        poll: both
        sets: {properties.jobState: Running}
        stores: {properties.outputStartMode: outputStartMode, properties.outputStartTime: outputStartTime}
      stop: {status: 202, poll: both, sets: {properties.jobState: Stopped}}
  streamingJobs/functions: {provisioning_state: false}
  streamingJobs/inputs: &endpoint
    provisioning_state: false
    write_only:
      - properties.datasource.properties.accountKey
      - properties.datasource.properties.apiKey
      - properties.datasource.properties.password
      - properties.datasource.properties.sharedAccessPolicyKey
    concealed: [properties.datasource.properties.storageAccounts.accountKey]
  streamingJobs/outputs: *endpoint
  streamingJobs/transformations: {provisioning_state: false}
