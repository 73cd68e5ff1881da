namespace: Microsoft.ConfidentialLedger
shared:
  api_versions: ["2022-05-13"]
types:
  ledgers:
    location_optional: true
    computed:
      properties.ledgerName: "{name}"
      properties.ledgerUri: "https://{lower_name}.confidential-ledger.azure.com"
      properties.identityServiceUri: "https://identity.confidential-ledger.core.azure.com/ledgerIdentity/{lower_name}"
