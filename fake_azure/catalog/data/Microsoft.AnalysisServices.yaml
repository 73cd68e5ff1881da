shared:
  api_versions: ["2017-08-01"]
types:
  servers: {commands: {resume: {status: 202, poll: both}, suspend: {status: 202, poll: both}}}
