shared:
  api_versions: [2018-06-01-preview, "2021-06-01"]
types:
  clusters:
    location_optional: true
    put: {created: 200}
    commands:
      configurations: {}
      roles/workernode/autoscale: {status: 202, poll: both}
      roles/workernode/resize: {status: 202, poll: both}
      updateGatewaySettings: {status: 202, poll: both}
  clusters/applications: {put: {created: 200}}
  clusters/extensions: {put: {created: 200}}
