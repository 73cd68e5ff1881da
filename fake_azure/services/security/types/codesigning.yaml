namespace: Microsoft.CodeSigning
shared:
  api_versions: [2024-09-30-preview]
types:
  codeSigningAccounts:
    delete: {status: 204}
    # Azure abbreviates the region, as in `weu`.
    computed: {properties.accountUri: "https://{location}.codesigning.azure.net/"}
