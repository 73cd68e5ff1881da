shared:
  api_versions: ["2020-03-01", 2021-10-01-preview]
types:
  clusters: {location_optional: true}
  clusters/privateEndpoints: {provisioning_state: false}
  streamingJobs:
    location_optional: true
    commands: {start: {status: 202, poll: both}, stop: {status: 202, poll: both}}
  streamingJobs/functions: {provisioning_state: false}
  streamingJobs/inputs: {provisioning_state: false}
  streamingJobs/outputs: {provisioning_state: false}
  streamingJobs/transformations: {provisioning_state: false}
