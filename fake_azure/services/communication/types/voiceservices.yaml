namespace: Microsoft.VoiceServices
shared:
  api_versions: ["2023-01-31", "2023-04-03"]
types:
  communicationsGateways: {}
  communicationsGateways/testLines: {inherits_location: true}
