namespace: Microsoft.Orbital
shared:
  api_versions: ["2022-11-01"]
types:
  contactProfiles: {}
  spacecrafts: {}
  spacecrafts/contacts: {}
